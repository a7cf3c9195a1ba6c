import type { Finding } from '../../core/finding.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { hasSafeFix } from '../../features/review/project/fix-project.ts';
import type { ProjectReview } from '../../features/review/project/review-project.ts';
import { pathFrom, showFindings } from '../../features/review/show/findings.ts';
import { paint, printable } from '../terminal.ts';

const clickable = (workspace: Workspace, file: string): string => pathFrom(process.cwd(), workspace, file);

export function findingBlocks(findings: readonly Finding[], workspace: Workspace, staged = false): Promise<string[]> {
  return showFindings(findings, workspace, { folder: process.cwd(), staged, paint });
}

/** Many files that were skipped for one reason, such as vendored ones, are counted. A failure is always named. */
function skippedLines(skipped: ProjectReview['skipped'], workspace: Workspace): string[] {
  const alike = groupBy(skipped, ({ file, reason, failed }) => (failed ? file : reason.replace(file, '')));
  return [...alike.values()].flatMap((same) => {
    const lines = same.map(({ file, reason }) => `${clickable(workspace, file)}: ${printable(reason)}`);
    return lines.length > 5 ? `${lines[0]} The same goes for ${plural(lines.length - 1, 'other file')}.` : lines;
  });
}

export async function textReport(review: ProjectReview, workspace: Workspace, staged: boolean): Promise<string> {
  const { violations, skipped, suppressions = [], summary } = review;
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [[paint('bold', title), ...items.map((item) => `  ${item}`)].join('\n')] : [];
  const fixable = violations.filter(hasSafeFix).length;
  const isClean = violations.length === 0 && skipped.length === 0;
  return [
    ...(await findingBlocks(violations, workspace, staged)),
    ...list('Skipped:', skippedLines(skipped, workspace)),
    ...list(
      'Imports that lead to no file, so rules cannot follow them:',
      (review.unresolvedImports ?? [])
        .slice(0, 10)
        .map(({ file, line, specifier }) => `${clickable(workspace, file)}:${line}: ${printable(specifier)}`),
    ),
    ...list(
      'This change quietens its own review:',
      suppressions.map(
        ({ file, line, description }) =>
          `${clickable(workspace, file)}${line ? `:${line}` : ''}: ${printable(description)}`,
      ),
    ),
    paint(isClean ? 'green' : 'bold', summary) +
      (fixable > 0 ? `\n${plural(fixable, 'has a fix', 'have fixes')} that --fix can try.` : ''),
  ].join('\n\n');
}
