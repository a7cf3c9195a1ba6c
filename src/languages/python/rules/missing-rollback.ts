import { contains } from '../../../core/syntax/tree.ts';
import type { Step } from '../../flow/graph.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { flowOf } from '../semantic/control.ts';
import { receiver } from '../semantic/expressions.ts';

const CATCHES_DATABASE_ERRORS =
  /^except(\s*:|[^:]*\b(Exception|(SQLAlchemy|Integrity|Database|DBAPI|Operational|Data)Error)\b)/;

export const missingRollback: Rule = {
  name: 'missing-rollback',
  *check(file) {
    if (!file.mayHold('except')) return;
    for (const commit of file.methodCalls('commit', 'flush')) {
      const session = receiver(commit)?.text ?? '';
      if (!/(session|\bdb)$/i.test(session) || !commit.closest('try_statement')) continue;
      const flow = flowOf(file.scopeOf(commit));
      const runs = ({ kind, node }: Step, pattern: RegExp): boolean =>
        kind === 'runs' && pattern.test(node?.text ?? '');
      const name = session.replace(/\W/g, '\\$&');
      const mends = new RegExp(`rollback|begin_nested|${name}\\.(close|remove)\\(|${name} = | as ${name}\\b`);
      const uses = new RegExp(`${name}\\.(add|commit|flush|query|execute|exec|get|scalars?|merge|refresh)\\(`);
      const handler = flow.stepAt(commit)?.handlers.find(({ node }) => CATCHES_DATABASE_ERRORS.test(node?.text ?? ''));
      if (!handler?.node || mends.test(handler.node.parent?.text ?? '')) continue;
      // The handler's own code may be what fails next, and then it does not go on.
      const later = [...flow.reach(handler, (step) => runs(step, mends))].find((step) => runs(step, uses));
      if (!later?.node) continue;
      const where =
        later.node.start < handler.node.start && !contains(handler.node, later.node)
          ? 'in the next round'
          : 'afterwards';
      yield {
        at: { start: handler.node.start, end: handler.node.start + 'except'.length },
        issue: `When ${quote(commit)} fails, nothing calls \`rollback\`, and ${quote(session)} is used again ${where}.`,
      };
    }
  },
};
