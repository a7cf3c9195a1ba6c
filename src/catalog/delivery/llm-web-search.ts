import * as z from 'zod';
import { searchWeb } from '../../features/integrations/web-search.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const llmWebSearch = defineTool({
  name: 'llm_web_search',
  title: 'Search the web',
  description:
    "Search the web through the SearXNG instance at BYLAW_SEARCH_URL. Results about the project's own stack move up.",
  input: { query: nonBlank.max(2000), maxResults: z.int().min(1).max(20).default(5) },
  unlisted: { includeContent: z.boolean().default(true) },
  ignored: ['llmInstructions', 'adrDirectory'],
  output: {
    query: z.string().describe('As it was sent, with any secret masked.'),
    results: z.array(
      z.object({
        title: z.string(),
        url: z.string(),
        snippet: z.string().optional(),
        stack: z.array(z.string()).describe("The project's technologies that it names."),
      }),
    ),
    found: z.int(),
  },
  effects: ['network'],
  async run({ query: text, maxResults, includeContent }, call) {
    const { query, results } = await searchWeb(call.workspace, text, call);
    const best = results
      .slice(0, maxResults)
      .map((result) => (includeContent ? result : { ...result, snippet: undefined }));
    return { query, results: best, found: results.length };
  },
});
