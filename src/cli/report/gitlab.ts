import { posix } from 'node:path';
import { type Severity, worstFirst } from '../../core/finding.ts';
import { pathInRepository } from '../../core/git/git.ts';
import { sha256 } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { printable } from '../terminal.ts';
import type { Report } from './report.ts';

const LEVELS: Record<Severity, string> = { critical: 'critical', important: 'major', 'nice-to-have': 'minor' };

/** GitLab's Code Quality format, with paths that start at the repository. */
export function gitlabReport({ violations, skipped, suppressions = [] }: Report, { root }: Workspace): object[] {
  const prefix = pathInRepository(root);
  const seen = new Map<string, number>();
  const entry = (name: string, severity: string, text: string, file = '', line = 1): object => {
    const path = posix.join(prefix, file);
    // GitLab compares branches by fingerprint, and shows one entry for each. So it holds a count, and no line.
    const identity = [name, path, text.replace(/\d+/g, '')].join('\n');
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    const fingerprint = sha256(`${identity}\n${seen.get(identity)}`).slice(0, 32);
    return {
      description: printable(text),
      check_name: name,
      fingerprint,
      severity,
      location: { path, lines: { begin: line } },
    };
  };
  return [
    ...worstFirst(violations).map(({ rule, severity, issue, recommendation, file, line }) =>
      entry(rule, LEVELS[severity], `${issue} ${recommendation}`.trim(), file, line),
    ),
    ...suppressions.map(({ description, file, line }) => entry('quietens-the-review', 'info', description, file, line)),
    ...skipped.map(({ reason, failed, file }) => entry('not-reviewed', failed ? 'blocker' : 'info', reason, file)),
  ];
}
