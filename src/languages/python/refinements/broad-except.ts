import { countBefore } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { isBoundary, losesLittle } from '../semantic/catch-all.ts';
import { handlerOf, reraises } from '../semantic/exceptions.ts';

export const broadExcept: Refinement = {
  codes: ['E722'],
  judge(file, at) {
    const clauses = file.enclosing(at).node.find('except_clause');
    const clause = clauses[countBefore(clauses, at.start)];
    const handler = clause && handlerOf(clause);
    if (!handler || reraises(handler)) return 'drop';
    return isBoundary(handler) || losesLittle(handler, file.scopeOf(at).isAsync) ? 'nice-to-have' : 'keep';
  },
};
