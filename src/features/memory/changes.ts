import { uniq } from 'es-toolkit';
import { BylawError } from '../../core/errors.ts';
import { abbreviate, groupBy } from '../../core/strings.ts';
import type { Graph } from './graph.ts';
import { type Change, type Entity, type GraphData, type Relation, relationKey, type Stamp } from './records.ts';

/** Decides on changes from the latest graph, under the store's lock. They are stored together or, if it throws, not at all. */
export type Plan<Result> = (graph: Graph) => { changes: Change[]; result: Result };

interface Observed {
  entityName: string;
  addedObservations: string[];
}

const idsOf = (records: readonly Stamp[]): string[] => [...new Set(records.map(({ id }) => id))];

function distinctRelations(relations: readonly Relation[]): Relation[] {
  const plain = relations.map(({ from, to, relationType }) => ({ from, to, relationType }));
  return [...new Map(plain.map((relation) => [relationKey(relation), relation])).values()];
}

/** One entity for each name, with the first type and every observation. */
function distinctEntities(entities: readonly Entity[]): Entity[] {
  return [...groupBy(entities, ({ name }) => name)].map(([name, same]) => ({
    name,
    entityType: same[0]?.entityType ?? '',
    observations: [...new Set(same.flatMap(({ observations }) => observations))],
  }));
}

function undoNode(graph: Graph, name: string): Change[] {
  const of = idsOf(graph.node(name)?.standing() ?? []);
  return of.length > 0 ? [{ type: 'entity-deleted', name, of }] : [];
}

function undoRelation(graph: Graph, relation: Relation): Change[] {
  const of = idsOf(graph.edge(relation)?.standing ?? []);
  return of.length > 0 ? [{ type: 'relation-deleted', ...relation, of }] : [];
}

/** Creates those whose names are free, and gives them. */
export function createEntities(entities: readonly Entity[]): Plan<Entity[]> {
  return (graph) => {
    const result = distinctEntities(entities).filter(({ name }) => !graph.entity(name));
    // Another branch may have added to an entity that this one deleted, and a new one must not inherit that.
    const changes = result.flatMap((entity): Change[] => [
      ...undoNode(graph, entity.name),
      { type: 'entity', ...entity },
    ]);
    return { changes, result };
  };
}

export function createRelations(relations: readonly Relation[]): Plan<Relation[]> {
  return (graph) => {
    const result = distinctRelations(relations).filter((relation) => !graph.edge(relation)?.exists);
    return { changes: result.map((relation) => ({ type: 'relation', ...relation })), result };
  };
}

export function addObservations(additions: readonly { entityName: string; contents: string[] }[]): Plan<Observed[]> {
  return (graph) => {
    const known = new Map<string, Set<string>>();
    const result = additions.map(({ entityName, contents }) => {
      const entity = graph.entity(entityName);
      if (!entity) {
        throw new BylawError('not_found', `Entity with name ${abbreviate(entityName, 200)} not found.`, [
          'Nothing was added. Find its name with search_nodes, or make it with create_entities.',
        ]);
      }
      const seen = known.get(entityName) ?? new Set(entity.observations);
      known.set(entityName, seen);
      const addedObservations = uniq(contents).filter((text) => !seen.has(text));
      for (const text of addedObservations) seen.add(text);
      return { entityName, addedObservations };
    });
    const changes = result
      .filter(({ addedObservations }) => addedObservations.length > 0)
      .map(
        ({ entityName: name, addedObservations: observations }): Change => ({
          type: 'observations',
          name,
          observations,
        }),
      );
    return { changes, result };
  };
}

/** Deletes entities with their relations, and gives the names that no entity has. */
export function deleteEntities(names: readonly string[]): Plan<string[]> {
  return (graph) => ({
    changes: [
      ...graph.relations(names).flatMap((relation) => undoRelation(graph, relation)),
      ...[...new Set(names)].flatMap((name) => undoNode(graph, name)),
    ],
    result: names.filter((name) => !graph.entity(name)),
  });
}

/** Gives the names that no entity has. */
export function deleteObservations(
  deletions: readonly { entityName: string; observations: string[] }[],
): Plan<string[]> {
  return (graph) => ({
    changes: deletions.flatMap(({ entityName: name, observations: given }): Change[] => {
      const unwanted = new Set(given);
      const observations = graph.entity(name)?.observations.filter((text) => unwanted.has(text)) ?? [];
      const holders = graph
        .node(name)
        ?.standing()
        .filter((record) => record.observations.some((text) => unwanted.has(text)));
      return observations.length > 0
        ? [{ type: 'observations-deleted', name, observations, of: idsOf(holders ?? []) }]
        : [];
    }),
    result: deletions.map(({ entityName }) => entityName).filter((name) => !graph.entity(name)),
  });
}

export function deleteRelations(relations: readonly Relation[]): Plan<string[]> {
  return (graph) => ({
    changes: distinctRelations(relations).flatMap((relation) => undoRelation(graph, relation)),
    result: [...new Set(relations.flatMap(({ from, to }) => [from, to]))].filter((name) => !graph.entity(name)),
  });
}

/** Adds whatever the graph lacks of `data` in one write, observations of existing entities included, and counts it. */
export function mergeGraph(data: GraphData): Plan<{ entities: number; observations: number; relations: number }> {
  return (graph) => {
    const entities = createEntities(data.entities)(graph);
    const existing = data.entities.filter(({ name }) => graph.entity(name));
    const added = addObservations(
      existing.map(({ name, observations }) => ({ entityName: name, contents: observations })),
    )(graph);
    const relations = createRelations(data.relations)(graph);
    const observations = [
      ...entities.result.flatMap((entity) => entity.observations),
      ...added.result.flatMap(({ addedObservations }) => addedObservations),
    ];
    return {
      changes: [...entities.changes, ...added.changes, ...relations.changes],
      result: {
        entities: entities.result.length,
        observations: observations.length,
        relations: relations.result.length,
      },
    };
  };
}
