import { countBy } from '../../core/counting.ts';
import { insightsOf } from '../../features/context/explore.ts';
import { projectGraph } from '../../features/context/project-graph.ts';
import type { Resource } from '../resource.ts';

export const knowledgeGraph: Resource = {
  uri: 'adr://architectural_knowledge_graph',
  name: 'Knowledge graph',
  description: "The project's decisions, rules, technologies and memories, and the relations between them.",
  sources: ['decisions', 'files', 'memory'],
  list: 'entities',
  edges: 'relations',
  read: (_variables, call) => projectGraph(call.workspace, call),
};

export const knowledgeGraphSummary: Resource = {
  uri: 'adr://knowledge_graph_summary',
  name: 'Knowledge graph summary',
  description: 'The size of the knowledge graph, its most connected entities, and its gaps.',
  sources: knowledgeGraph.sources,
  async read(_variables, call) {
    const graph = await projectGraph(call.workspace, call);
    return {
      counts: { entities: graph.entities.length, relations: graph.relations.length },
      entitiesByKind: countBy(graph.entities, ({ kind }) => kind),
      relationsByType: countBy(graph.relations, ({ relationType }) => relationType),
      ...insightsOf(graph),
    };
  },
  related: () => [knowledgeGraph.uri],
};
