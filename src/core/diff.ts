import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';

/** Finding the shortest diff takes time in proportion to the square of its length. */
const MOST_CHANGED_LINES = 2000;

function everyLine(sign: string, text: string): { range: string; body: string } {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const ending = text === '' || text.endsWith('\n') ? '' : '\n\\ No newline at end of file\n';
  return {
    range: `${sign}${Math.min(lines.length, 1)},${lines.length}`,
    body: lines.map((line) => sign + line).join('') + ending,
  };
}

/** A change to a file in the form that `git apply` takes. A very large change replaces the whole text. */
export function unifiedDiff(path: string, before: string, after: string): string {
  const shortest = createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
    maxEditLength: MOST_CHANGED_LINES,
  });
  if (shortest !== undefined) return shortest;
  const [removed, added] = [everyLine('-', before), everyLine('+', after)];
  return `--- a/${path}\n+++ b/${path}\n@@ ${removed.range} ${added.range} @@\n${removed.body}${added.body}`;
}
