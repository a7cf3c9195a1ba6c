import * as z from 'zod';
import { byAge } from '../../features/memory/node.ts';
import { openMemory } from '../../features/memory/open.ts';
import { searchEntities } from '../../features/memory/search.ts';
import type { Resource } from '../resource.ts';
import { pagingInput } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { graphPage, graphPageOutput } from './graph-page.ts';

export const readGraph = defineTool({
  name: 'read_graph',
  title: 'Read the memory graph',
  description: "Read the project's memory: every entity and relation.",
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
  description: "Search the project's memory for entities that hold every word, best first.",
  listed: true,
  input: { query: z.string(), ...pagingInput },
  output: graphPageOutput,
  async run({ query, ...paging }, call) {
    const graph = await openMemory(call.workspace).read(call);
    return graphPage(graph, searchEntities(graph, query), paging, call.budget);
  },
});

export const openNodes = defineTool({
  name: 'open_nodes',
  title: 'Open entities in memory',
  description: 'Get entities from memory by name, with their relations.',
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
  mimeType: 'application/json',
  read: async (_variables, call) => (await openMemory(call.workspace).read(call)).data(),
};
