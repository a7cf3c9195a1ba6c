import type { Step } from '../../flow/graph.ts';
import { nodesWith } from '../../tree-rule.ts';
import { flowAround } from '../control.ts';
import { quote } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

const EXPRESS = String.raw`(res|response)(\s*\.status\([^()]*\))?\s*\.(json|send|redirect|render|sendStatus|sendFile)\(`;
const ANSWERS = new RegExp(String.raw`${EXPRESS}|ctx\.redirect\(`);
const STARTS_WITH_ANSWER = new RegExp(`^(${ANSWERS.source})`);
const ANSWERS_AGAIN = new RegExp(String.raw`^(return )?(await )?(${EXPRESS}|ctx\.body = |render\w*\(ctx\b)`);

export const goesOnAfterResponse: ScriptRule = {
  name: 'goes-on-after-response',
  *check(file) {
    for (const statement of nodesWith(file, ['expression_statement'], ANSWERS)) {
      // What `fetch` gives is often called `res` too, but is read without arguments.
      if (!STARTS_WITH_ANSWER.test(statement.text) || /^\w+\.json\(\)/.test(statement.text)) continue;
      const flow = flowAround(statement);
      const from = flow.stepAt(statement);
      // A later test may exclude the earlier one, and a handler runs only if the answer failed.
      const stops = ({ kind, node }: Step): boolean =>
        kind === 'caught' ||
        (kind === 'passed' && statement.closest('if_statement') !== undefined) ||
        /headersSent/.test(node?.text ?? '');
      const again =
        from &&
        [...flow.reach(from, stops)].find(
          ({ kind, node }) => kind === 'runs' && node !== statement && ANSWERS_AGAIN.test(node?.text ?? ''),
        );
      if (!again?.node) continue;
      yield {
        at: statement,
        issue: `The handler does not return after ${quote(statement.children[0])}, and answers again on line ${file.lines().position(again.node.start).line}.`,
      };
    }
  },
};
