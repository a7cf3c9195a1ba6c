import { compileRegex } from '../../../core/regex.ts';
import type { Lines } from '../../../core/syntax/lines.ts';
import type { ContentBreach } from '../content/jobs.ts';
import { regexFault } from '../faults.ts';
import { type Kind, text } from '../kind.ts';

function forbiddenLines(source: string, lines: Lines): ContentBreach[] {
  const regex = compileRegex(source);
  // The text is not quoted, since what a team forbids is often a secret.
  const breach = (start: number, length: number): ContentBreach => ({
    ...lines.range(start, start + length),
    issue: `This line matches the forbidden /${source}/.`,
  });
  const spansLines = regex.dotAll || /\\n/.test(source.replace(/\\[^n]|\[\^[^\]]*\]/g, ''));
  if (spansLines) return [...lines.text.matchAll(regex)].map(({ index, 0: text }) => breach(index, text.length));
  return lines.text.split('\n', lines.count).flatMap((line, index) => {
    regex.lastIndex = 0;
    const match = regex.exec(line);
    return match ? breach(lines.start(index + 1) + match.index, match[0].length) : [];
  });
}

export const forbidText: Kind<string> = {
  value: text.describe('A regular expression that no line may match.'),
  describe: (value, _rule, place) => `No line in ${place} may match /${value}/`,
  fault: (value) => regexFault('forbid-text', value),
  reads: () => 'text',
  search: (value, _rule, file) => forbiddenLines(value, file.lines),
};
