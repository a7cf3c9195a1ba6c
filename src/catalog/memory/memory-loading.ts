import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { compareText } from '../../core/strings.ts';
import { around, findNode, insightsOf, insightsSchema, matching } from '../../features/context/explore.ts';
import {
  type ProjectGraph,
  type ProjectNode,
  projectGraph,
  projectNodeSchema,
} from '../../features/context/project-graph.ts';
import { relationSchema } from '../../features/memory/records.ts';
import { saveSnapshot, snapshotUri } from '../../features/memory/snapshots.ts';
import { defineTool } from '../tool.ts';
import { isWithin, moment } from './period.ts';

const ACTIONS = [
  'load_adrs',
  'query_entities',
  'get_entity',
  'find_related',
  'get_intelligence',
  'create_snapshot',
] as const;

const depth = z.int().min(1).max(5);
const querySchema = z.looseObject({
  textQuery: z.string().optional(),
  entityTypes: z.array(z.string()).optional().describe('Types or kinds.'),
  tags: z.array(z.string()).optional(),
  relationshipTypes: z.array(z.string()).optional(),
  timeRange: z.object({ from: moment.optional(), to: moment.optional() }).optional(),
  sortBy: z.string().optional().describe('"relevance", or "created" for the newest first.'),
  limit: z.int().min(1).optional(),
  includeRelated: z.boolean().optional(),
  relationshipDepth: depth.optional(),
});

/** Text that is a JSON object is not words, so the pipeline parses it. */
const words = z.string().regex(/^(?!\s*\{)/);

type Query = z.output<typeof querySchema>;

function select(graph: ProjectGraph, query: Query): ProjectNode[] {
  const { textQuery = '', entityTypes = [], tags = [], timeRange, sortBy, limit } = query;
  // The original's type for whatever is remembered.
  const types = entityTypes.map((type) => (type === 'knowledge_artifact' ? 'memory' : type));
  const found = matching(graph.entities, textQuery).filter(
    (node) =>
      (types.length === 0 || types.includes(node.type) || types.includes(node.kind)) &&
      (tags.length === 0 || tags.some((tag) => node.tags.includes(tag))) &&
      isWithin(node.created, timeRange?.from, timeRange?.to),
  );
  if (sortBy === 'created' || sortBy === 'lastModified')
    found.sort((a, b) => compareText(b.created ?? '', a.created ?? ''));
  return query.includeRelated
    ? around(graph, found.slice(0, limit), query.relationshipDepth ?? 2)
    : found.slice(0, limit);
}

function withRelations({ relations }: ProjectGraph, entities: ProjectNode[]): ProjectGraph {
  const ids = new Set(entities.map(({ id }) => id));
  return { entities, relations: relations.filter(({ from, to }) => ids.has(from) || ids.has(to)) };
}

export const memoryLoading = defineTool({
  name: 'memory_loading',
  title: 'Explore the project as a graph',
  description:
    'Explore one graph of memories, decisions, rules and technologies: search it, open an entity, follow its relations, find its gaps, or keep a snapshot.',
  input: {
    action: z.enum(ACTIONS).default('query_entities'),
    query: z.union([words, querySchema]).optional(),
    entityId: z.string().optional().describe('For get_entity and find_related: an id or a name.'),
    maxDepth: depth.default(2),
  },
  ignored: ['forceReload'],
  output: {
    action: z.enum(ACTIONS),
    entities: z.array(projectNodeSchema.extend({ depth: z.int().optional() })),
    relations: z.array(relationSchema),
    counts: z.object({ entities: z.int(), relations: z.int() }).describe('Of the whole graph.'),
    intelligence: insightsSchema.optional(),
    snapshot: z.string().optional().describe('The URI of the snapshot.'),
  },
  paged: 'entities',
  async run({ action, query: given, entityId, maxDepth }, call) {
    const query: Query = typeof given === 'string' ? { textQuery: given } : (given ?? {});
    const unused = Object.keys(query).filter((key) => !Object.hasOwn(querySchema.shape, key));
    if (unused.length > 0) call.warn(`These parts of the query mean nothing here: ${unused.join(', ')}.`);
    const whole = await projectGraph(call.workspace, call);
    const followed = query.relationshipTypes ?? [];
    const relations = whole.relations.filter(
      ({ relationType }) => followed.length === 0 || followed.includes(relationType),
    );
    const graph = { ...whole, relations };
    const counts = { entities: whole.entities.length, relations: whole.relations.length };
    const answer = { action, counts, entities: [], relations: [] };

    if (action === 'get_intelligence') return { ...answer, intelligence: insightsOf(whole) };
    if (action === 'create_snapshot')
      return { ...answer, snapshot: snapshotUri(await saveSnapshot(call.workspace.root, whole)) };
    if (action === 'load_adrs') return { ...answer, ...withRelations(graph, select(graph, { entityTypes: ['adr'] })) };
    if (action === 'query_entities') return { ...answer, ...withRelations(graph, select(graph, query)) };
    if (entityId === undefined) {
      throw new BylawError('invalid_argument', `${action} needs an entityId.`, ['Find one with query_entities.']);
    }
    const node = findNode(graph, entityId);
    return { ...answer, ...withRelations(graph, action === 'get_entity' ? [node] : around(graph, [node], maxDepth)) };
  },
});
