import { countBefore } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { argument } from '../semantic/expressions.ts';

/** Ruff knows the safe loaders only by name, and not a class that derives from one. */
export const ownYamlLoader: Refinement = {
  codes: ['S506'],
  judge(file, at) {
    const call = file.calls[countBefore(file.calls, at.start) - 1];
    const loader = file.definitionOf(call && argument(call, 'Loader', 1));
    return loader?.bases.some(({ text }) => /(Safe|Base)Loader$/.test(text)) ? 'drop' : 'keep';
  },
};
