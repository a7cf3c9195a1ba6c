import { contains } from '../../../core/syntax/tree.ts';
import { before } from '../../tree-rule.ts';
import { asyncFunctionsOf, FUNCTIONS, ownNodes, quote } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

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
          // One that logs and throws again loses only the entry.
          severity:
            new RegExp(`throw ${handler.field('parameter')?.text.replace(/\W/g, '')};?s*}$`).test(handler.text) &&
            !/\bif\b/.test(handler.text)
              ? 'nice-to-have'
              : undefined,
          ifPromise: call,
          isDropped: true,
        };
      }
    }
  },
};
