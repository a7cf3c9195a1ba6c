import { rarity, type SearchOptions } from '../../core/search/index.ts';
import { lettersOf, type Spelling, slipsOf, type Term } from '../../core/search/terms.ts';
import type { Graph } from './graph.ts';
import type { Node } from './node.ts';
import type { Entity } from './records.ts';

/** A word that more entities hold is common, and how common is estimated from these. */
const MOST_READ = 500;
const SHORTLISTED = 40;

interface Sighted {
  term: Term;
  /** The letters of each spelling. */
  clues: string[][];
  holders: number;
}

/** The index knows runs of three letters. Anything shorter is in most texts, and has it read them all. */
const isIndexed = (letters: readonly string[]): boolean => letters.some(({ length }) => length > 2);

/** Adds the entities that seem to hold a spelling to `texts`. */
function sight(graph: Graph, term: Term, spellings: readonly Spelling[], texts: Map<Node, string>): Sighted {
  const all = spellings.map(({ stems }) => stems.map(lettersOf));
  const clues = all.filter((letters, at) => at === 0 || isIndexed(letters));
  let holders = 0;
  for (const letters of clues) {
    let [count, oldest] = [0, 0];
    const visit = (node: Node, text: string): void => {
      texts.set(node, text);
      count++;
      oldest = node.slot;
    };
    const most = isIndexed(letters) ? MOST_READ : SHORTLISTED;
    graph.search(letters, visit, most);
    holders += count < most ? count : (count * graph.size) / (graph.size - oldest);
  }
  return { term, clues, holders };
}

/** The few entities of a large graph that are worth ranking, found through its substring index. */
export function shortlist(graph: Graph, terms: readonly Term[]): { entities: Entity[] } & SearchOptions {
  const texts = new Map<Node, string>();
  const sighted = terms.map((term) => {
    const exact = sight(graph, term, term.spellings, texts);
    return exact.holders > 0 ? exact : sight(graph, term, slipsOf(term.word), texts);
  });
  const present = sighted
    .filter(({ holders }) => holders > 0)
    .map(({ clues, holders }) => ({ clues, weight: rarity(holders, graph.size) }));
  const promise = (text: string): number =>
    present.reduce(
      (sum, { clues, weight }) =>
        clues.some((letters) => letters.every((each) => text.includes(each))) ? sum + weight : sum,
      0,
    );
  const best = [...texts].map(([node, text]) => ({ node, worth: promise(text) })).sort((a, b) => b.worth - a.worth);
  const holders = new Map(sighted.map(({ term, holders }) => [term, holders]));
  return {
    entities: best.slice(0, SHORTLISTED).flatMap(({ node }) => node.entity ?? []),
    among: { size: graph.size, holders: (term) => holders.get(term) ?? 0 },
  };
}
