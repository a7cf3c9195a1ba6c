import { type Control, yieldIfBusy } from '../../../core/async.ts';
import type { Finding } from '../../../core/finding.ts';
import { skip } from '../../../core/scope.ts';
import { abbreviate, groupBy } from '../../../core/strings.ts';
import { Lines, lastLineOf } from '../../../core/syntax/lines.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { projectMasker } from '../../secrets/project-scanner.ts';

export interface Excerpt {
  /** The line that the text starts at. */
  line: number;
  text: string;
}

const CONTEXT_LINES = 2;
const MOST_LINES = 10;
const LONGEST_LINE = 200;

/** A long line from a little before the column, so that what was found is in it. */
function around(text: string, column: number): string {
  if (text.length <= LONGEST_LINE || column <= LONGEST_LINE / 2) return abbreviate(text, LONGEST_LINE);
  const characters = [...text.slice(0, 2 * (column + LONGEST_LINE))];
  // Masking may have shortened the line.
  const start = Math.max(0, Math.min(column, characters.length) - LONGEST_LINE / 4);
  return abbreviate(`…${characters.slice(start).join('')}`, LONGEST_LINE);
}

function excerptOf(lines: Lines, finding: Finding): Excerpt {
  const line = Math.max(1, finding.line - CONTEXT_LINES);
  const last = Math.min(lastLineOf(finding) + CONTEXT_LINES, line + MOST_LINES - 1, lines.count);
  const shown = Array.from({ length: last - line + 1 }, (_, step) =>
    around(lines.at(line + step), line + step === finding.line ? finding.column : 1),
  );
  return { line, text: shown.join('\n').trimEnd() };
}

/** Each finding with the lines around it, in which secrets are masked. A file that cannot be read gives none. */
export async function withExcerpts(
  findings: readonly Finding[],
  workspace: Workspace,
  control: Control,
): Promise<(Finding & { excerpt?: Excerpt })[]> {
  const mask = projectMasker(workspace, control);
  const linesOf = async (file: string): Promise<Lines> => new Lines(await mask(workspace.read(file).text, file));
  const shown: (Finding & { excerpt?: Excerpt })[] = [];
  for (const [file, own] of groupBy(findings, (finding) => finding.file)) {
    await yieldIfBusy(control.signal);
    const lines = file === undefined ? undefined : await linesOf(file).catch((error) => void skip(file, error));
    for (const finding of own) shown.push(lines ? { ...finding, excerpt: excerptOf(lines, finding) } : finding);
  }
  return shown;
}
