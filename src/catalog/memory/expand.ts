import * as z from 'zod';
import { isRecord, valueAt } from '../../core/documents/document.ts';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import type { Call } from '../call.ts';
import { fitText } from '../pipeline/budget.ts';
import { loadExpandable } from '../pipeline/expandable.ts';
import { cursorAt, offsetOf, pageOf } from '../pipeline/paging.ts';
import { pagingInput, pagingOutput } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const input = z.object({
  expandableId: z.string(),
  section: z.string().optional().describe('A field of the result. Default: the first one that was shortened.'),
  ...pagingInput,
});

const output = z.object({
  section: z.string(),
  content: z.string().optional().describe('The rest of a text.'),
  items: z.array(z.unknown()).optional().describe('The rest of a list.'),
  ...pagingOutput,
});

async function expand(args: z.output<typeof input>, { workspace, budget }: Call): Promise<z.input<typeof output>> {
  const { result, omitted } = await loadExpandable(workspace.root, args.expandableId);
  const section = args.section ?? omitted[0]?.field ?? '';
  const value = valueAt(result, section.split('.'));
  if (value === undefined) {
    throw new BylawError('not_found', `That result has no section "${abbreviate(section)}".`, [
      `These were shortened: ${omitted.map(({ field }) => field).join(', ')}.`,
    ]);
  }
  const cursor = args.cursor ?? cursorAt(omitted.find(({ field }) => field === section)?.kept ?? 0);
  const room = budget - 1000;
  if (typeof value !== 'string') {
    const items = isRecord(value) ? Object.entries(value) : [value].flat();
    return { section, ...pageOf(items, { limit: args.limit, cursor, room }) };
  }
  const start = offsetOf(cursor);
  const content = fitText(value.slice(start), room);
  const end = start + content.length;
  return { section, content, total: value.length, ...(end < value.length && { nextCursor: cursorAt(end) }) };
}

export const expandMemory = defineTool({
  name: 'expand_memory',
  title: 'Expand a shortened result',
  description: 'Get the part of a long result that was left out, by the expandableId that came with it.',
  input: input.shape,
  ignored: ['includeContext'],
  output: output.shape,
  roomy: true,
  run: expand,
});

export const expandAnalysisSection = defineTool({
  name: 'expand_analysis_section',
  title: 'Expand a section of a result',
  description: 'Get one section of a long analysis that was shortened. The same as expand_memory.',
  input: input.shape,
  ignored: ['format'],
  output: output.shape,
  roomy: true,
  run: expand,
});
