import { contains, type Node } from '../../../core/syntax/tree.ts';
import { before } from '../../tree-rule.ts';
import { asyncFunctionsOf, FUNCTIONS, ownNodes, quote } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

/** A handler that logs and throws the same error again loses only the entry. */
const onlyLogs = ({ text }: Node): boolean =>
  /^catch \((\w+)\b.*\bthrow \1;?\s*\}$/s.test(text) && !/\bif\b/.test(text);

export const returnWithoutAwait: ScriptRule = {
  name: 'return-without-await',
  *check(file) {
    for (const fn of asyncFunctionsOf(file).filter(({ text }) => text.includes('catch'))) {
      for (const statement of ownNodes(fn, 'return_statement')) {
        const [call] = statement.children;
        const attempt = call?.is('call_expression') ? statement.closest('try_statement', ...FUNCTIONS) : undefined;
        const [body, handler] = [attempt?.field('body'), attempt?.field('handler')];
        // A handler that only throws again loses nothing.
        if (!call || !body || !handler || !contains(body, call) || /\{\s*throw \w+;?\s*\}$/.test(handler.text))
          continue;
        yield {
          at: call,
          issue: `The promise of ${quote(call.field('function'))} is returned without \`await\`, so the \`catch\` never sees its failure.`,
          rewrite: { description: 'Await it', edits: [[before(call), 'await ']] },
          severity: onlyLogs(handler) ? 'nice-to-have' : undefined,
          ifPromise: call,
          isDropped: true,
        };
      }
    }
  },
};
