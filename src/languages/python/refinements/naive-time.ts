import type { Refinement } from '../rule.ts';

/** A naive UTC time is only deprecated until something converts it, or sends it on without its zone. */
export const naiveTime: Refinement = {
  codes: ['DTZ003', 'DTZ004'],
  judge(file, at) {
    const isConverted = /\.(timestamp|astimezone)\(/.test(file.enclosing(at).node.text);
    return file.isPasted || isConverted ? 'keep' : 'nice-to-have';
  },
};
