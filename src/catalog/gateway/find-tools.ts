import MiniSearch from 'minisearch';
import * as z from 'zod';
import { isAvailable } from '../pipeline/permissions.ts';
import { inputJsonSchema, nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const MOST_MATCHES = 8;

export const findTools = defineTool({
  name: 'find_tools',
  title: 'Find tools',
  description:
    'Search all Bylaw tools, most of which are not listed, by what you want to do. Gives their input schemas.',
  listed: true,
  input: { query: nonBlank.max(1000) },
  output: {
    tools: z.array(
      z.object({
        name: z.string(),
        toolset: z.string(),
        description: z.string(),
        inputSchema: z.record(z.string(), z.unknown()),
        runWith: z.enum(['use_tool', 'use_write_tool']),
      }),
    ),
    toolsets: z.record(z.string(), z.array(z.string())).optional().describe('Every tool name, when nothing matched.'),
  },
  paged: 'tools',
  run({ query }, { catalog, permissions }) {
    const toolsets = catalog.toolsets
      .filter(({ always }) => !always)
      .map(({ name, tools }) => ({ name, tools: tools.filter((tool) => isAvailable(tool, permissions)) }));
    const entries = toolsets.flatMap(({ name, tools }) => tools.map((tool) => ({ tool, toolset: name })));

    const index = new MiniSearch({ fields: ['name', 'title', 'description', 'toolset'] });
    index.addAll(entries.map(({ tool, toolset }, id) => ({ ...tool, toolset, id })));
    const matches = index
      .search(query, {
        boost: { name: 3, title: 2 },
        prefix: (term) => term.length > 2,
        fuzzy: (term) => (term.length > 4 ? 0.25 : false),
      })
      .flatMap(({ id }) => entries[id] ?? [])
      .sort((a, b) => Number(b.tool.name === query.trim()) - Number(a.tool.name === query.trim()));

    if (matches.length === 0) {
      return {
        tools: [],
        toolsets: Object.fromEntries(toolsets.map(({ name, tools }) => [name, tools.map((tool) => tool.name)])),
      };
    }
    return {
      tools: matches.slice(0, MOST_MATCHES).map(({ tool, toolset }) => ({
        name: tool.name,
        toolset,
        description: tool.description,
        inputSchema: inputJsonSchema(tool),
        runWith: tool.effects?.some((effect) => effect !== 'network')
          ? ('use_write_tool' as const)
          : ('use_tool' as const),
      })),
    };
  },
});
