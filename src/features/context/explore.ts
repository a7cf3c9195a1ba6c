import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { abbreviate, groupBy } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import type { ProjectGraph, ProjectNode } from './project-graph.ts';

/** The node that an id, a name or a decision's number stands for. */
export function findNode({ entities }: ProjectGraph, wanted: string): ProjectNode {
  const lower = wanted.toLowerCase();
  const number = /^(?:adr)?[-_ :#]?(\d+)$/.exec(lower)?.[1];
  const found =
    entities.find(({ id }) => id === wanted) ??
    entities.find(({ id, kind }) => id === `${kind}:${wanted}`) ??
    entities.find(({ id, name }) => id.toLowerCase() === lower || name.toLowerCase() === lower) ??
    entities.find(({ id, kind }) => kind === 'adr' && Number(/\d+/.exec(id)?.[0]) === Number(number));
  if (found) return found;
  const near = nearest(
    wanted,
    entities.map(({ id }) => id),
  );
  throw new BylawError('not_found', `There is no entity "${abbreviate(wanted)}".`, [
    near.length > 0 ? `The nearest are ${near.join(', ')}.` : 'The project has no memories, decisions or rules yet.',
  ]);
}

/** The nodes within `maxDepth` relations of those given, in either direction, nearest first. */
export function around(
  graph: ProjectGraph,
  start: readonly ProjectNode[],
  maxDepth: number,
): (ProjectNode & { depth: number })[] {
  const nodes = new Map(graph.entities.map((node) => [node.id, node]));
  const steps = groupBy(
    graph.relations.flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ]),
    ({ from }) => from,
  );
  const reached = new Map(start.map((node) => [node.id, { ...node, depth: 0 }]));
  for (const { id, depth } of reached.values()) {
    for (const { to } of depth < maxDepth ? (steps.get(id) ?? []) : []) {
      const node = nodes.get(to);
      if (node && !reached.has(to)) reached.set(to, { ...node, depth: depth + 1 });
    }
  }
  return [...reached.values()];
}

/** The nodes that hold every word, those with more of them in the name first. */
export function matching(nodes: readonly ProjectNode[], query: string): ProjectNode[] {
  const words = query.toLowerCase().split(/\s+/);
  const held = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
  return nodes
    .filter(({ id, name, type, observations }) => held([id, name, type, ...observations].join('\n')) === words.length)
    .sort((a, b) => held(b.name) - held(a.name));
}

export const insightsSchema = z.object({
  mostConnected: z.array(z.object({ id: z.string(), relations: z.int() })),
  decisionsWithoutRules: z.array(z.string()).describe('Accepted, but nothing enforces them.'),
  technologiesWithoutDecisions: z.array(z.string()),
  memoriesOfRetiredDecisions: z.array(z.string()).describe('These may be out of date.'),
  missingEntities: z.array(z.string()).describe('A relation names them, but they do not exist.'),
});

export function insightsOf({ entities, relations }: ProjectGraph): z.output<typeof insightsSchema> {
  const idsOf = (kind: ProjectNode['kind'], ...wanted: string[]): string[] =>
    entities.filter((node) => node.kind === kind && node.tags.some((tag) => wanted.includes(tag))).map(({ id }) => id);
  const targetsOf = (kind: string): Set<string> =>
    new Set(relations.filter(({ from }) => from.startsWith(`${kind}:`)).map(({ to }) => to));
  const [enforced, decided] = [targetsOf('rule'), targetsOf('adr')];
  const retired = new Set(idsOf('adr', 'superseded', 'deprecated', 'rejected'));
  const existing = new Set(entities.map(({ id }) => id));
  const ends = groupBy(
    relations.flatMap(({ from, to }) => [from, to]),
    (id) => id,
  );
  return {
    mostConnected: [...ends]
      .map(([id, { length }]) => ({ id, relations: length }))
      .sort((a, b) => b.relations - a.relations)
      .slice(0, 10),
    decisionsWithoutRules: idsOf('adr', 'accepted').filter((id) => !enforced.has(id)),
    technologiesWithoutDecisions: idsOf('technology', 'in use').filter((id) => !decided.has(id)),
    memoriesOfRetiredDecisions: [
      ...new Set(
        relations.filter(({ from, to }) => from.startsWith('memory:') && retired.has(to)).map(({ from }) => from),
      ),
    ],
    missingEntities: [...ends.keys()].filter((id) => !existing.has(id)),
  };
}
