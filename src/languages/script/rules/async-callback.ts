import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';
import { argumentsOf, calleeName, isAsync } from '../expressions.ts';

export const asyncCallback: TreeRule<ParsedFile> = {
  name: 'async-callback',
  *check(file) {
    for (const call of nodesWith(
      file,
      ['call_expression'],
      /\b(forEach|filter|some|every|find|sort)(<[^()]*>|\?\.)?\s*\(\s*async\b/,
    )) {
      const method = calleeName(call);
      if (!/^(forEach|filter|some|every|find|sort)$/.test(method) || !isAsync(argumentsOf(call)[0])) continue;
      // Streams and async collections have methods of these names that do wait, and their result is awaited.
      if (call.parent?.is('await_expression') && method !== 'forEach') continue;
      const issue =
        method === 'forEach'
          ? '`forEach` does not wait for its async callback, so the code after it runs first and errors go unhandled.'
          : `\`${method}\` gets a promise from its async callback, and never the answer inside it.`;
      yield { at: call.field('function')?.field('property') ?? call, issue };
    }
  },
};
