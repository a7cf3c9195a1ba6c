import { escapeRegExp } from 'es-toolkit';
import type { Refinement } from '../rule.ts';

/** A name that is also imported or assigned outside the `TYPE_CHECKING` block exists at run time. */
export const boundElsewhere: Refinement = {
  codes: ['TC004'],
  judge(file, at) {
    const name = escapeRegExp(file.text.slice(at.start, at.end).replace(/.* as /, ''));
    const binders = new RegExp(`\\bimport ([\\w, ]*|\\([^)]*)\\b${name}\\b|^[ \\t]*${name} = `, 'gm');
    return (file.text.match(binders)?.length ?? 0) > 1 ? 'drop' : 'keep';
  },
};
