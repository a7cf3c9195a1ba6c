import { countBefore } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { positional } from '../semantic/expressions.ts';

/** Ruff takes every logger for the standard one. Loguru's and others fill in braces. */
export const bracedLogMessage: Refinement = {
  codes: ['PLE1205'],
  judge(file, at) {
    const call = file.calls[countBefore(file.calls, at.start)];
    const message = (call && positional(call)[0]?.text) ?? '';
    return /\{[^{}]*\}/.test(message) && !/\blogging\.getLogger\(/.test(file.text) ? 'drop' : 'keep';
  },
};
