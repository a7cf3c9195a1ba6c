import * as z from 'zod';
import { skippedSchema } from '../../core/scope.ts';
import { matchSchema, searchCodebase as search } from '../../features/workbench/search.ts';
import { defineTool } from '../tool.ts';

export const searchCodebase = defineTool({
  name: 'search_codebase',
  title: 'Search the code',
  description:
    "Find text, a regular expression or a structural pattern in the project's files, without what .gitignore names.",
  input: {
    query: z.string().max(10_000).optional().describe('Text to find.'),
    regex: z.boolean().optional().describe('The query is a regular expression.'),
    caseSensitive: z.boolean().optional().describe('Default: only if the query has a capital.'),
    pattern: z.string().optional().describe('Code with $X for one node and $$$ for several, as in "print($$$)".'),
    language: z.string().optional().describe('Search only files in this language.'),
    path: z.string().default('.').describe('A folder or a file.'),
    include: z
      .union([z.string().min(1), z.array(z.string().min(1))])
      .optional()
      .describe('Globs, as in "*.py".'),
    context: z.int().min(0).max(10).default(0).describe('Lines to show before and after.'),
  },
  paths: ['path'],
  output: { matches: z.array(matchSchema), filesSearched: z.int(), skipped: z.array(skippedSchema) },
  paged: 'matches',
  run: ({ include = [], ...wanted }, call) => search(call.workspace, { ...wanted, include: [include].flat() }, call),
});
