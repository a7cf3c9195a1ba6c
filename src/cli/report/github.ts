import { posix } from 'node:path';
import { type Severity, worstFirst } from '../../core/finding.ts';
import { pathInRepository } from '../../core/git/git.ts';
import type { Skipped } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { printable } from '../terminal.ts';
import type { Report } from './report.ts';

const LEVELS: Record<Severity, string> = { critical: 'error', important: 'error', 'nice-to-have': 'notice' };

/** GitHub shows this many annotations of each level for a step, and drops the rest without a word. */
const MOST_OF_A_LEVEL = 10;

interface Annotation {
  level: string;
  properties: { title: string; file?: string; line?: number; endLine?: number; col?: number; endColumn?: number };
  message: string;
}

function escapeData(text: string): string {
  return printable(text).replace(/[%\n]/g, encodeURIComponent);
}

function asCommand({ level, properties, message }: Annotation): string {
  const pairs = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeData(String(value)).replace(/[:,]/g, encodeURIComponent)}`);
  return `::${level} ${pairs.join(',')}::${escapeData(message)}`;
}

/** The runner also takes `##[` anywhere in a line for a command. */
function asLogLine({ level, properties: { file, line, title }, message }: Annotation): string {
  const text = `${level} ${[file, line].filter(Boolean).join(':')} ${title}: ${message}`;
  return printable(text).replaceAll('\n', ' ').replaceAll('##[', '## [');
}

/** Workflow commands, which GitHub shows on the lines of a pull request. Their paths start at the repository. */
export function githubReport(report: Report, { root }: Workspace): string {
  const { violations, skipped, suppressions = [], warnings = [], summary, failsOnSuppressions } = report;
  const prefix = pathInRepository(root);
  const located = (file = ''): string => posix.join(prefix, file);
  const notReviewed = ({ file, reason, failed }: Skipped): Annotation => ({
    level: failed ? 'error' : 'warning',
    properties: { file: located(file), title: 'Not reviewed' },
    message: reason,
  });
  const annotations: Annotation[] = [
    ...skipped.filter(({ failed }) => failed).map(notReviewed),
    ...worstFirst(violations).map(({ file, line, column, endLine, endColumn, ...finding }) => ({
      level: LEVELS[finding.severity],
      // GitHub takes columns only for an annotation on one line.
      properties: {
        file: located(file),
        line,
        endLine,
        ...(line === endLine && { col: column, endColumn }),
        title: `${finding.rule} (${finding.severity})`,
      },
      message: [finding.issue, finding.recommendation, finding.decision ?? finding.practice].filter(Boolean).join('\n'),
    })),
    ...suppressions.map(({ file, line, description }) => ({
      level: failsOnSuppressions ? 'error' : 'warning',
      properties: { file: located(file), line, title: 'Quietens the review' },
      message: description,
    })),
    ...warnings.map((message) => ({ level: 'warning', properties: { title: 'Bylaw' }, message })),
    ...skipped.filter(({ failed }) => !failed).map(notReviewed),
  ];
  const levels = [...groupBy(annotations, ({ level }) => level).values()];
  const rest = levels.flatMap((same) => same.slice(MOST_OF_A_LEVEL));
  const leftOut = `GitHub shows ${MOST_OF_A_LEVEL} annotations of each level, so ${rest.length} more are only in this log.`;
  return [
    ...levels.flatMap((same) => same.slice(0, MOST_OF_A_LEVEL)).map(asCommand),
    ...rest.map(asLogLine),
    rest.length > 0 ? `${summary} ${leftOut}` : summary,
  ].join('\n');
}
