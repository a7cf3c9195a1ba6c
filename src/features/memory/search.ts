import { FIELD_BREAK, type Graph } from './graph.ts';
import { byAge, type Node } from './node.ts';
import type { Entity } from './records.ts';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

function isWholeWord(text: string, start: number, length: number): boolean {
  return !WORD_CHARACTER.test(text.charAt(start - 1)) && !WORD_CHARACTER.test(text.charAt(start + length));
}

/** The exact name first. Then a word counts most in the name, and more when whole; words in a row add to that. */
function score(text: string, phrase: string, words: readonly string[]): number {
  const nameEnd = text.indexOf(FIELD_BREAK);
  if (nameEnd === phrase.length && text.startsWith(phrase)) return Number.MAX_SAFE_INTEGER;
  let total = words.length > 1 && text.includes(phrase) ? words.length : 0;
  for (const word of words) {
    const start = text.indexOf(word);
    total += (start < nameEnd ? 4 : 1) + (isWholeWord(text, start, word.length) ? 2 : 0);
  }
  return total;
}

/** The entities whose name, type and observations hold every word of the query, in any order or case. Best first. */
export function searchEntities(graph: Graph, query: string): Entity[] {
  const phrase = query.toLowerCase().trim();
  if (phrase === '') return graph.entities();
  const words = [...new Set(phrase.split(/\s+/))];
  const hits: { node: Node; score: number }[] = [];
  graph.search(words, (node, text) => hits.push({ node, score: score(text, phrase, words) }));
  return hits.sort((a, b) => b.score - a.score || byAge(a.node, b.node)).flatMap(({ node }) => node.entity ?? []);
}
