import { posix } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import type { Graph } from './graph.ts';
import { type DecisionName, type Named, namedIn, namesDecision } from './mentions.ts';
import { byAge, type Node } from './node.ts';
import type { Entity } from './records.ts';

export interface Memory {
  entity: string;
  observation: string;
}

interface Subject {
  /** A file or folder, or nothing for the whole project. */
  path?: string;
  decisions: readonly DecisionName[];
}

const named = new WeakMap<Entity, Named[]>();

/** What an entity's name names, then what each observation does. */
function namedBy(entity: Entity): Named[] {
  const found = named.get(entity) ?? [entity.name, ...entity.observations].map(namedIn);
  named.set(entity, found);
  return found;
}

/** 0 for the path itself, more for a looser tie, and Infinity for none. */
function distance(mention: string, path: string): number {
  if (mention === path) return 0;
  const isFileOrHasFolder = /[./]/.test(mention);
  if ((isFileOrHasFolder && path.endsWith(`/${mention}`)) || mention.startsWith(`${path}/`)) return 1;
  return path.startsWith(`${mention}/`) ? 1 + path.slice(mention.length).split('/').length : Infinity;
}

const DECISION_DISTANCE = 1000;

/** The nodes whose text may name the subject. Reading the names out of every text would take far longer. */
function candidatesFor(graph: Graph, path: string | undefined, decisions: readonly DecisionName[]): Set<Node> {
  const candidates = new Set<Node>();
  const clues = [
    ...(path ? [posix.basename(path)] : []),
    ...(decisions.length > 0 ? ['adr'] : []),
    ...decisions.map((decision) => posix.parse(decision.path).name.toLowerCase()),
  ];
  for (const clue of clues) graph.search([clue], (node) => candidates.add(node));

  const folders = path?.split('/').slice(0, -1) ?? [];
  const literals = folders.map(escapeRegExp);
  const endsAtFolder = new RegExp(`(?:${literals.join('|')})(?![/\\\\]?\\w)`);
  for (const top of folders.slice(0, 1))
    graph.search([top], (node, text) => endsAtFolder.test(text) && candidates.add(node));
  return candidates;
}

/** The observations that name a path, a folder above it or one of its decisions. The closest come first, then the newest. */
export function recall(graph: Graph, { path: given, decisions }: Subject): Memory[] {
  const path = given?.toLowerCase();
  const distanceOf = (names: Named): number =>
    names.paths.reduce(
      (nearest, mention) => Math.min(nearest, path ? distance(mention, path) : Infinity),
      decisions.some((decision) => namesDecision(names, decision)) ? DECISION_DISTANCE : Infinity,
    );
  return [...candidatesFor(graph, path, decisions)]
    .flatMap((node) => {
      if (!node.entity) return [];
      const [ofName = Infinity, ...distances] = namedBy(node.entity).map(distanceOf);
      return node.entity.observations
        .map((observation, index) => ({ node, observation, distance: Math.min(ofName, distances[index] ?? Infinity) }))
        .filter((found) => found.distance < Infinity);
    })
    .sort((a, b) => a.distance - b.distance || byAge(b.node, a.node))
    .map(({ node, observation }) => ({ entity: node.name, observation }));
}
