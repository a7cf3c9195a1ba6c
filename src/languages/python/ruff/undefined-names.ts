import { distance } from 'fastest-levenshtein';
import type { Detection } from '../../reviewer.ts';
import { quotedName } from './fragment.ts';

const MOST_WORTH_SAYING = 2;
const MOST_COMPARED = 50;
const SHORTEST_TYPO = 5;
/** Names that nearly every fragment takes from its surroundings. */
const AMBIENT = new Set(['app', 'router', 'self', 'logger']);

/** Two letters swapped, or one lost from the middle. Names that differ in other ways are often both real. */
function isSlipFor(name: string, known: string): boolean {
  if (name.length < SHORTEST_TYPO || name[0] !== known[0] || /[\d_]$/.test(known) || known.startsWith(name))
    return false;
  if (known.length === name.length + 1) return distance(name, known) === 1;
  return distance(name, known) === 2 && [...name].sort().join() === [...known].sort().join();
}

/**
 * A fragment's undefined names are probably defined elsewhere. A misspelling of one of its own variables stays a
 * finding, and a few unknown names beside imports are worth a word.
 */
export function quietUndefinedNames<Found extends Detection>(detections: Found[], text: string): Found[] {
  const isUndefined = ({ issue }: Found): boolean => issue.startsWith('Undefined name');
  const firstUses = new Map(
    detections
      .filter(isUndefined)
      .toReversed()
      .map((found) => [quotedName(found.issue), found]),
  );
  const unknown = [...firstUses].filter(([name]) => !AMBIENT.has(name));
  if (unknown.length === 0) return detections.filter((found) => !isUndefined(found));
  const bound = [...new Set(text.match(/\b\w+(?=: | = |, \w+\):|\):| in )/g))].filter((name) => !firstUses.has(name));
  const isWorthSaying = unknown.length <= MOST_WORTH_SAYING && /^(from \S+ )?import /m.test(text);
  const kept = unknown.slice(-MOST_COMPARED).flatMap(([name, found]): Found[] => {
    const meant = bound.find((known) => isSlipFor(name, known));
    if (!meant) return isWorthSaying ? [{ ...found, severity: 'nice-to-have' }] : [];
    const { line, column, endLine, endColumn } = found;
    const fix = {
      description: `Write \`${meant}\``,
      safe: false,
      edits: [{ line, column, endLine, endColumn, text: meant }],
    };
    return [{ ...found, issue: `${found.issue} Did you mean \`${meant}\`?`, fix }];
  });
  return [...detections.filter((found) => !isUndefined(found)), ...kept];
}
