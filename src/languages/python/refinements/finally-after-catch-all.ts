import { contains } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { exceptClauses } from '../semantic/exceptions.ts';

/** After a handler that catches everything and raises nothing, no exception is under way. */
export const finallyAfterCatchAll: Refinement = {
  codes: ['B012'],
  judge(file, at) {
    const clauses = file.enclosing(at).node.find('finally_clause');
    const statement = clauses.findLast((clause) => contains(clause, at))?.parent;
    const handlers = statement && !file.isPasted ? exceptClauses(statement) : [];
    const catchesAll = handlers.some(({ node }) => /^except( (Base)?Exception\b|:)/.test(node.text));
    return catchesAll && handlers.every(({ body }) => body.find('raise_statement').length === 0)
      ? 'nice-to-have'
      : 'keep';
  },
};
