import type { Finding } from '../../../core/finding.ts';
import { Lines, replaceSpans } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { mergeSecrets, type Secret } from '../../secrets/secret.ts';
import { SECRET_RULE } from '../rule-names.ts';
import { secretFinder } from '../secrets-check.ts';

/** A file's lines for code frames, with a star for each character of a secret so that columns stay right. */
export async function concealedLines(
  workspace: Workspace,
  file: TextFile,
  findings: readonly Finding[],
): Promise<Lines> {
  const lines = new Lines(file.text);
  const ranges = [
    ...(await secretFinder({ workspace, files: [file.path] })(file)),
    ...findings.filter(({ rule }) => rule === SECRET_RULE),
  ];
  if (ranges.length === 0) return lines;
  const secrets = ranges.map(
    ({ line, column, endLine, endColumn }): Secret => ({
      type: SECRET_RULE,
      severity: 'high',
      start: lines.offset(line, column),
      end: lines.offset(endLine, endColumn),
    }),
  );
  return new Lines(replaceSpans(file.text, mergeSecrets(secrets), (value) => value.replace(/[^\r\n]/gu, '*')));
}
