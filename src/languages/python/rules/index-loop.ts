import type { Span } from '../../../core/syntax/tree.ts';
import type { Rewrite, Rule } from '../rule.ts';

export const indexLoop: Rule = {
  name: 'index-loop',
  *check(file) {
    for (const loop of file.nodesWith('for_statement', / in range\(len\(/)) {
      const [header, index, items] = /^for (\w+) in range\(len\(([\w.]+)\)\)/.exec(loop.text) ?? [];
      const body = loop.field('body');
      if (!header || !body || /\bitem\b/.test(file.scopeOf(loop).node.text)) continue;
      const reads = body.find('subscript').filter(({ text }) => text === `${items}[${index}]`);
      const uses = body.find('identifier').filter(({ text }) => text === index);
      const isWritten = reads.some(
        (read) => /assignment|delete|pattern_list/.test(read.parent?.kind ?? '') && read.parent?.children[0] === read,
      );
      if (reads.length === 0 || reads.length !== uses.length || isWritten) continue;
      const at = { start: loop.start, end: loop.start + header.length };
      const edits: Rewrite['edits'] = [
        [at, `for item in ${items}`],
        ...reads.map((read): [Span, string] => [read, 'item']),
      ];
      yield {
        at,
        issue: `\`${index}\` is used only to index \`${items}\`.`,
        rewrite: { description: 'Loop over the items', edits },
      };
    }
  },
};
