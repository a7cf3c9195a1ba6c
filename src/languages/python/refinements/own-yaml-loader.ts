import { contains } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { argument } from '../semantic/expressions.ts';

/** Ruff knows the safe loaders only by name, and not a class that derives from one. */
export const ownYamlLoader: Refinement = {
  codes: ['S506'],
  judge(file, at) {
    const { calls, node } = file.scopeOf(at);
    const call = calls.findLast((candidate) => contains(candidate, at));
    const given = call && argument(call, 'Loader', 1);
    // Since PyYAML 5.4 it calls nothing that a document names, and a file on disk is mostly the program's own.
    if (given?.text.endsWith('FullLoader') && !file.isPasted && node.text.includes('with open(')) return 'nice-to-have';
    const loader = file.definitionOf(given);
    return loader?.bases.some(({ text }) => /(Safe|Base)Loader$/.test(text)) ? 'drop' : 'keep';
  },
};
