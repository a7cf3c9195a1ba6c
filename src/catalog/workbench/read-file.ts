import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { plural } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import { fitText } from '../pipeline/budget.ts';
import { maskerFor } from '../pipeline/mask.ts';
import { defineTool } from '../tool.ts';

const linesOf = perFile(({ text }) => new Lines(text));

export const readFile = defineTool({
  name: 'read_file',
  title: 'Read a file',
  description:
    'Read a text file, or limit lines of it from line offset. A long file comes in parts: go on from nextOffset.',
  listed: true,
  input: { path: z.string(), offset: z.int().min(0).optional(), limit: z.int().min(1).optional() },
  aliases: { filePath: 'path' },
  roomy: true,
  paths: ['path'],
  output: {
    content: z.string(),
    totalLines: z.int(),
    hash: z.string().describe('SHA-256 of the whole file, for ifMatch.'),
    nextOffset: z.int().optional().describe('The first line that was left out.'),
  },
  async run({ path, offset = 1, limit = Infinity }, call) {
    const file = call.workspace.read(path, 'readBytes');
    // Some lines of a key, read without its first, would not be known for one. So the whole file is masked first.
    const text = await maskerFor([call.workspace], call)(file.text);
    const lines = text === file.text ? linesOf(file) : new Lines(text);
    const first = Math.max(offset, 1);
    if (first > Math.max(lines.count, 1)) {
      throw new BylawError(
        'invalid_argument',
        `${path} has ${plural(lines.count, 'line')}, so offset ${offset} is past its end.`,
        ['Lines count from 1.'],
      );
    }
    const start = lines.start(first);
    const wanted = text.slice(start, lines.start(first + limit));
    const fitting = fitText(wanted, call.budget - 500).length;
    // Stop at a line's end. One line that is too long by itself is left to the pipeline, which keeps its rest.
    const next = fitting < wanted.length ? Math.max(lines.position(start + fitting).line, first + 1) : first + limit;
    if (next < first + limit && next <= lines.count) {
      call.warn(
        `These are lines ${first} to ${next - 1} of ${lines.count}. Call again with offset ${next} for the rest.`,
      );
    }
    return {
      content: text.slice(start, lines.start(next)),
      totalLines: lines.count,
      hash: file.hash,
      ...(next <= lines.count && { nextOffset: next }),
    };
  },
  text: ({ content }) => content,
});
