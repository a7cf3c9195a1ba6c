import * as z from 'zod';
import type { Graph } from '../../features/memory/graph.ts';
import { type Entity, entitySchema, type Relation, relationSchema } from '../../features/memory/records.ts';
import { cursorAt, jsonSize, offsetOf } from '../pipeline/paging.ts';
import { pagingOutput } from '../schemas.ts';

const graphPageSchema = z.object({
  entities: z.array(entitySchema),
  relations: z.array(relationSchema),
  ...pagingOutput,
});

export const graphPageOutput = graphPageSchema.shape;

/** For the cursor, the total and any warnings. */
const RESERVED = 1500;

/**
 * A page of entities with their relations. Over all the pages, each relation comes once: with the first of its ends.
 * `limit` and `total` count entities.
 */
export function graphPage(
  graph: Graph,
  found: readonly Entity[],
  { limit = Infinity, cursor }: { limit?: number; cursor?: string },
  budget: number,
): z.output<typeof graphPageSchema> {
  const start = offsetOf(cursor);
  const earlier = new Set(found.slice(0, start).map(({ name }) => name));
  const isNew = ({ from, to }: Relation): boolean => !earlier.has(from) && !earlier.has(to);
  const counted = new Set<Relation>();
  const entities: Entity[] = [];
  let room = budget - RESERVED;
  for (const entity of found.slice(start, start + Math.min(limit, budget))) {
    const own = graph.relations([entity.name]).filter((relation) => isNew(relation) && !counted.has(relation));
    room -= jsonSize(entity) + jsonSize(own);
    if (room < 0 && entities.length > 0) break;
    entities.push(entity);
    for (const relation of own) counted.add(relation);
  }
  const end = start + entities.length;
  return {
    entities,
    relations: graph.relations(entities.map(({ name }) => name)).filter(isNew),
    total: found.length,
    ...(end < found.length && { nextCursor: cursorAt(end) }),
  };
}
