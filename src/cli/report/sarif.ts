import { posix } from 'node:path';
import { type Finding, type Fix, type Severity, worstFirst } from '../../core/finding.ts';
import { pathInRepository } from '../../core/git/git.ts';
import { version } from '../../core/package.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Range } from '../../core/syntax/lines.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { printable } from '../terminal.ts';
import type { Report } from './report.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS: Record<Severity, string> = { critical: 'error', important: 'warning', 'nice-to-have': 'note' };
/** GitHub refuses a whole report with more. */
const MOST_RESULTS = 25_000;

function region({ line, column, endLine, endColumn }: Range): object {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function describeRule({ rule, recommendation, severity, practice, decision }: Finding): object {
  return {
    id: rule,
    shortDescription: { text: rule },
    help: { text: printable([recommendation, decision ?? practice].filter(Boolean).join('\n')) },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function describeFix({ description, edits }: Fix, artifactLocation: object): object {
  const replacements = edits.map((edit) => ({ deletedRegion: region(edit), insertedContent: { text: edit.text } }));
  return { description: { text: description }, artifactChanges: [{ artifactLocation, replacements }] };
}

/** SARIF 2.1.0, with paths that start at the repository, as code scanning needs them. */
export function sarifReport(report: Report, { root }: Workspace): object {
  const { skipped, suppressions = [], warnings = [] } = report;
  const violations = worstFirst(report.violations).slice(0, MOST_RESULTS);
  const leftOut = report.violations.length - violations.length;
  const notes =
    leftOut > 0
      ? [
          `The ${plural(leftOut, 'least severe finding is', 'least severe findings are')} left out, since code scanning takes no more.`,
        ]
      : [];
  const prefix = pathInRepository(root);
  const artifact = (file = ''): object => ({
    uri: posix.join(prefix, file).split('/').map(encodeURIComponent).join('/'),
  });
  const notification = (level: string, file: string, text: string): object => ({
    level,
    message: { text: printable(text) },
    locations: [{ physicalLocation: { artifactLocation: artifact(file) } }],
  });
  const rules = [...groupBy(violations, ({ rule }) => rule).values()].flatMap((findings) => findings.slice(0, 1));
  const ruleIndex = new Map(rules.map(({ rule }, index) => [rule, index]));

  const results = violations.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: ruleIndex.get(finding.rule),
    level: LEVELS[finding.severity],
    message: { text: printable(`${finding.issue} ${finding.recommendation}`.trim()) },
    locations: [{ physicalLocation: { artifactLocation: artifact(finding.file), region: region(finding) } }],
    ...(finding.fix?.safe && { fixes: [describeFix(finding.fix, artifact(finding.file))] }),
    properties: { severity: finding.severity, practice: finding.practice, decision: finding.decision },
  }));
  const invocation = {
    executionSuccessful: !skipped.some(({ failed }) => failed),
    toolExecutionNotifications: [
      ...[...notes, ...warnings].map((text) => ({ level: 'warning', message: { text: printable(text) } })),
      ...skipped.map(({ file, reason, failed }) => notification(failed ? 'error' : 'warning', file, reason)),
      ...suppressions.map(({ file, description }) => notification('note', file, description)),
    ],
  };
  const tool = { driver: { name: 'Bylaw', version, rules: rules.map(describeRule) } };
  return {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [{ tool, columnKind: 'unicodeCodePoints', invocations: [invocation], results }],
  };
}
