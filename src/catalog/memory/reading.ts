import * as z from 'zod';
import { byAge } from '../../features/memory/node.ts';
import { openMemory } from '../../features/memory/open.ts';
import { entitySchema } from '../../features/memory/records.ts';
import { relatedLessons } from '../../features/memory/related.ts';
import { searchEntities } from '../../features/memory/search.ts';
import { countFitting, jsonSize } from '../pipeline/paging.ts';
import type { Resource } from '../resource.ts';
import { pagingInput } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { graphPage, graphPageOutput } from './graph-page.ts';

export const readGraph = defineTool({
  name: 'read_graph',
  title: 'Read the memory graph',
  description: "Read the project's memory: every entity and relation.",
  roomy: true,
  listed: true,
  input: pagingInput,
  output: graphPageOutput,
  async run(paging, call) {
    const graph = await openMemory(call.workspace).read(call);
    const page = graphPage(graph, graph.entities(), paging, call.budget);
    if (page.nextCursor) return page;
    // A relation may join two names that no entity has, and those come last.
    const shown = new Set(page.relations);
    const relations = graph
      .relations()
      .filter((relation) => shown.has(relation) || !(graph.entity(relation.from) || graph.entity(relation.to)));
    return { ...page, relations };
  },
});

export const searchNodes = defineTool({
  name: 'search_nodes',
  title: 'Search memory',
  description:
    "Search the project's memory by keywords or a question. Exact matches are in entities, the nearest others in related.",
  roomy: true,
  listed: true,
  input: { query: z.string(), ...pagingInput },
  unlisted: {
    relatedLimit: z
      .int()
      .min(0)
      .max(40)
      .optional()
      .describe('In place of five: the most related entities, and the fewest matches that leave them out.'),
  },
  output: {
    ...graphPageOutput,
    related: z.array(entitySchema),
    recent: z.array(z.string()).optional().describe('The newest lessons, when nothing is near.'),
    notice: z.string().optional(),
  },
  async run({ query, relatedLimit, ...paging }, call) {
    const graph = await openMemory(call.workspace).read(call);
    const matches = searchEntities(graph, query);
    const page = graphPage(graph, matches, paging, call.budget);
    if (paging.cursor) return { ...page, related: [] };
    const { related, ...notes } = await relatedLessons(graph, query, matches, {
      ...call,
      root: call.workspace.root,
      most: relatedLimit,
    });
    // The exact matches are never shortened to make room.
    const room = related.length > 0 ? call.budget - jsonSize({ ...page, ...notes }) - 1000 : 0;
    return { ...page, related: related.slice(0, countFitting(related, room)), ...notes };
  },
});

export const openNodes = defineTool({
  name: 'open_nodes',
  title: 'Open entities in memory',
  description: 'Get entities from memory by name, with their relations.',
  roomy: true,
  listed: true,
  input: { names: z.array(z.string()), cursor: pagingInput.cursor },
  unlisted: { limit: pagingInput.limit },
  output: { ...graphPageOutput, notFound: z.array(z.string()).optional() },
  async run({ names, ...paging }, call) {
    const graph = await openMemory(call.workspace).read(call);
    const wanted = [...new Set(names)];
    const nodes = wanted.flatMap((name) => graph.node(name) ?? []).sort(byAge);
    const found = nodes.flatMap(({ entity }) => entity ?? []);
    const notFound = wanted.filter((name) => !graph.entity(name));
    return { ...graphPage(graph, found, paging, call.budget), ...(notFound.length > 0 && { notFound }) };
  },
});

export const knowledgeGraph: Resource = {
  uri: 'memory://knowledge-graph',
  name: 'Memory graph',
  description: "Every entity and relation in the project's memory.",
  read: async (_variables, call) => (await openMemory(call.workspace).read(call)).data(),
};
