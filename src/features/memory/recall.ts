import { posix } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { perObject } from '../../core/async.ts';
import { languageOfFile } from '../../languages/index.ts';
import type { Graph } from './graph.ts';
import { isLesson } from './lessons.ts';
import { type DecisionName, type Named, namedIn, namesDecision } from './mentions.ts';
import { byAge, type Node } from './node.ts';
import type { Entity } from './records.ts';

export interface Memory {
  entity: string;
  observation: string;
  /** A file or a symbol that it names is gone. */
  stale?: true;
  gone?: string[];
}

/** What a file defines and imports. */
export interface Contents {
  symbols: ReadonlySet<string>;
  /** The project's files. */
  imported: readonly string[];
  /** In lower case. One that is a common word, as `time` is, counts only where it is written as a name. */
  packages: readonly { name: string; isWord: boolean }[];
}

export interface Subject {
  /** A file or folder, or nothing for the whole project. */
  path?: string;
  decisions: readonly DecisionName[];
  contents?: Contents;
}

/** What an entity's name names, then what each observation does. */
const namedBy = perObject(({ name, observations }: Entity) => [name, ...observations].map(namedIn));

/** 0 for the path itself, more for a looser tie, and Infinity for none. */
function distance(mention: string, path: string): number {
  if (mention === path) return 0;
  const isFileOrHasFolder = /[./]/.test(mention);
  if ((isFileOrHasFolder && path.endsWith(`/${mention}`)) || mention.startsWith(`${path}/`)) return 1;
  return path.startsWith(`${mention}/`) ? 1 + path.slice(mention.length).split('/').length : Infinity;
}

const DISTANCES = { symbol: 1.5, imported: 500, package: 600, decision: 1000 };

function distanceFromContents({ paths, symbols, properNouns, words }: Named, contents: Contents): number {
  const asNames = [...symbols, ...properNouns];
  const imports = (mention: string): boolean =>
    contents.imported.some((file) => `/${file.toLowerCase()}`.endsWith(`/${mention}`));
  const files = paths.filter((mention) => languageOfFile(mention));
  // Beside another file's path, a plain word such as `main` is that file's.
  const telling = files.length > 0 ? asNames.filter((name) => /[_A-Z]/.test(name)) : asNames;
  if (telling.some((name) => contents.symbols.has(name))) return DISTANCES.symbol;
  if (files.some(imports)) return DISTANCES.imported;
  const usesPackage = contents.packages.some(({ name, isWord }) =>
    isWord ? asNames.some((each) => each.toLowerCase() === name) : words.includes(name) || paths.includes(name),
  );
  return usesPackage ? DISTANCES.package : Infinity;
}

/** The nodes whose text may name the subject. Reading the names out of every text would take far longer. */
function candidatesFor(graph: Graph, { path, decisions, contents }: Subject): Set<Node> {
  const candidates = new Set<Node>();
  const clues = [
    ...(path ? [posix.basename(path)] : []),
    ...(decisions.length > 0 ? ['adr'] : []),
    ...decisions.map((decision) => posix.parse(decision.path).name.toLowerCase()),
    ...[...(contents?.symbols ?? [])].map((name) => name.toLowerCase()),
    ...(contents?.imported ?? []).map((file) => posix.basename(file).toLowerCase()),
    ...(contents?.packages ?? []).map(({ name }) => name),
  ];
  for (const clue of new Set(clues)) graph.search([clue], (node) => candidates.add(node));

  const folders = path?.split('/').slice(0, -1) ?? [];
  const literals = folders.map(escapeRegExp);
  const endsAtFolder = new RegExp(`(?:${literals.join('|')})(?![/\\\\]?\\w)`);
  for (const top of folders.slice(0, 1))
    graph.search([top], (node, text) => endsAtFolder.test(text) && candidates.add(node));
  return candidates;
}

/** The lessons that name a path, a folder above it, its contents or a decision. The closest come first, then the newest. */
export function recall(graph: Graph, { path: given, decisions, contents }: Subject): Memory[] {
  const path = given?.toLowerCase();
  const distanceOf = (names: Named): number =>
    names.paths.reduce(
      (nearest, mention) => Math.min(nearest, path ? distance(mention, path) : Infinity),
      Math.min(
        contents ? distanceFromContents(names, contents) : Infinity,
        decisions.some((decision) => namesDecision(names, decision)) ? DISTANCES.decision : Infinity,
      ),
    );
  return [...candidatesFor(graph, { path, decisions, contents })]
    .flatMap((node) => {
      if (!node.entity || !isLesson(node.entity)) return [];
      const [ofName = Infinity, ...distances] = namedBy(node.entity).map(distanceOf);
      return node.entity.observations
        .map((observation, index) => ({ node, observation, distance: Math.min(ofName, distances[index] ?? Infinity) }))
        .filter((found) => found.distance < Infinity);
    })
    .sort((a, b) => a.distance - b.distance || byAge(b.node, a.node))
    .map(({ node, observation }) => ({ entity: node.name, observation }));
}
