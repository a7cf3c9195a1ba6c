import { countBefore } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { argument, hasSplat } from '../semantic/expressions.ts';

/** The timeout may well be among the options that the caller passes on. */
export const passedOptions: Refinement = {
  codes: ['S113'],
  judge(file, at) {
    const call = file.calls.slice(countBefore(file.calls, at.start), countBefore(file.calls, at.start + 1)).at(-1);
    return call && hasSplat(call) && !argument(call, 'timeout') ? 'drop' : 'keep';
  },
};
