import * as z from 'zod';
import { conform, isRecord } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { invalidFile } from '../../core/errors.ts';
import { Graph } from './graph.ts';
import { readLines } from './lines.ts';
import type { Entity, GraphData } from './records.ts';

/** The graph file of mcp-experts. */
const nodesAndEdges = z.object({
  nodes: z.record(
    z.string(),
    z.object({
      type: z.string(),
      created_at: z.string().nullish(),
      properties: z.record(z.string(), z.unknown()).default({}),
    }),
  ),
  edges: z.array(z.object({ source: z.string(), target: z.string(), type: z.string() })).default([]),
});

type NodeData = z.output<typeof nodesAndEdges>['nodes'][string];

/** Each property becomes an observation, as `key: value`, and a list gives one for each item. */
function toEntity([name, { type, created_at, properties }]: [string, NodeData]): Entity {
  const observations = Object.entries({ ...properties, ...(created_at && { created_at }) }).flatMap(([key, value]) =>
    [value ?? []].flat().map((item) => {
      const text = typeof item === 'string' ? item : JSON.stringify(item);
      return key === 'observations' ? text : `${key}: ${text}`;
    }),
  );
  return { name, entityType: type, observations };
}

function isJsonLines(text: string): boolean {
  const [first = ''] = text.trimStart().split('\n', 1);
  try {
    const value: unknown = JSON.parse(first);
    return isRecord(value) && !('nodes' in value);
  } catch {
    return !/^\{\s*("(nodes|edges)"|$)/.test(first);
  }
}

/** Reads a file of the reference server, of Bylaw or of mcp-experts. Any fault refuses all of it. */
export function parseGraphFile(text: string, file: string): GraphData {
  if (!isJsonLines(text)) {
    const { nodes, edges } = conform(parseJson(text, file), nodesAndEdges, 'See docs/memory.md for the formats.');
    return {
      entities: Object.entries(nodes).map(toEntity),
      relations: edges.map(({ source, target, type }) => ({ from: source, to: target, relationType: type })),
    };
  }
  const graph = new Graph();
  readLines(Buffer.from(text), file, ({ number, content }) => {
    if (typeof content === 'string')
      throw invalidFile(file, number, `${content}.`, ['Repair or remove the line. Nothing was imported.']);
    graph.apply(content);
  });
  return graph.data();
}

export function toReferenceLines({ entities, relations }: GraphData): string[] {
  return [
    ...entities.map((entity) => JSON.stringify({ type: 'entity', ...entity })),
    ...relations.map((relation) => JSON.stringify({ type: 'relation', ...relation })),
  ];
}

export function toNodesAndEdges(graph: Graph): z.input<typeof nodesAndEdges> {
  const nodes = graph
    .entities()
    .map(({ name, entityType, observations }) => [
      name,
      { type: entityType, created_at: graph.node(name)?.created.at || null, properties: { observations } },
    ]);
  return {
    nodes: Object.fromEntries(nodes),
    edges: graph.relations().map(({ from, to, relationType }) => ({ source: from, target: to, type: relationType })),
  };
}
