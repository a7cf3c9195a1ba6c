import * as z from 'zod';
import { inputJsonSchema, nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { availableToolsets, searchTools } from './search.ts';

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
  run({ query }, call) {
    const toolsets = availableToolsets(call);
    const matches = searchTools(toolsets, query);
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
