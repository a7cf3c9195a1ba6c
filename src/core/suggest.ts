import { distance } from 'fastest-levenshtein';

/** Edit distance is quadratic, and no name worth suggesting is longer than this. */
const LONGEST_NAME = 100;

function simplify(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** From 0 for the same name to 1 for nothing in common. A name that contains the other is close. */
function unlikeness(wanted: string, candidate: string): number {
  const edits = distance(wanted, candidate) / Math.max(wanted.length, candidate.length, 1);
  const contained = wanted.length > 2 && (candidate.includes(wanted) || wanted.includes(candidate));
  return contained ? edits / 2 : edits;
}

/** The `count` candidates most like `wanted`, best first. */
export function nearest(wanted: string, candidates: Iterable<string>, count = 3): string[] {
  const simple = simplify(wanted);
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, score: unlikeness(simple, simplify(candidate)) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** Whether two words differ by no more than a slip of the hand: one edit for every four letters. */
export function isSlip(typed: string, word: string): boolean {
  return distance(simplify(typed), simplify(word)) <= word.length / 4;
}

/** A suggestion that names the one candidate close enough to be a slip, or none. */
export function didYouMean(wanted: string, candidates: Iterable<string>): string[] {
  return nearest(wanted, candidates, 1)
    .filter((candidate) => unlikeness(simplify(wanted), simplify(candidate)) <= 0.5)
    .map((candidate) => `Did you mean "${candidate}"?`);
}
