import { posix } from 'node:path';
import type { Severity } from '../../core/finding.ts';
import { pathInRepository } from '../../core/git/git.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { ProjectReview } from '../../features/review/project/review-project.ts';

const LEVELS: Record<Severity, string> = { critical: 'error', important: 'error', 'nice-to-have': 'notice' };

function escapeData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function annotation(level: string, properties: Record<string, string | number | undefined>, message: string): string {
  const pairs = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeData(String(value)).replace(/[:,]/g, encodeURIComponent)}`);
  return `::${level} ${pairs.join(',')}::${escapeData(message)}`;
}

/** Workflow commands, which GitHub shows on the lines of a pull request. Their paths start at the repository. */
export function githubReport(
  { violations, skipped, suppressions = [], summary }: ProjectReview,
  { root }: Workspace,
): string {
  const prefix = pathInRepository(root);
  const located = (file = ''): string => posix.join(prefix, file);
  return [
    ...violations.map(({ file, line, column, endLine, endColumn, ...finding }) =>
      annotation(
        LEVELS[finding.severity],
        // GitHub takes columns only for an annotation on one line.
        {
          file: located(file),
          line,
          endLine,
          ...(line === endLine && { col: column, endColumn }),
          title: `${finding.rule} (${finding.severity})`,
        },
        [finding.issue, finding.recommendation, finding.decision ?? finding.practice].filter(Boolean).join('\n'),
      ),
    ),
    ...skipped.map(({ file, reason, failed }) =>
      annotation(failed ? 'error' : 'warning', { file: located(file), title: 'Not reviewed' }, reason),
    ),
    ...suppressions.map(({ file, line, description }) =>
      annotation('warning', { file: located(file), line, title: 'Quietens the review' }, description),
    ),
    summary,
  ].join('\n');
}
