import type { Control } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import { BylawError } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import { enforceSize } from '../../core/limits.ts';
import { type CheckResult, type Scope, unsavedFile } from '../../core/scope.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { introducedFindings } from './identity.ts';
import { review } from './review.ts';

/** The scope of one file whose text is not, or not yet, what is on disk. */
export function unsavedScope(workspace: Workspace, path: string, text: string, { signal, warn }: Control): Scope {
  return { workspace, files: [path], unsaved: new Map([[path, unsavedFile(path, text)]]), signal, warn };
}

/** With one file under review, a skipped file means that there is no review. */
export function findingsOrFailure({ findings, skipped }: CheckResult, path: string): Finding[] {
  const failure = skipped.find(({ file }) => file === path);
  if (!failure) return findings.filter(({ file }) => file === path);
  throw new BylawError('unavailable', `The code could not be reviewed. ${failure.reason}`, [
    'Review it in smaller parts.',
  ]);
}

async function reviewText(workspace: Workspace, path: string, text: string, control: Control): Promise<Finding[]> {
  enforceSize('fileBytes', path, text);
  return findingsOrFailure(await review(unsavedScope(workspace, path, text, control)), path);
}

/** The findings that a change to a file introduced. The change is made already, so trouble here is only a warning. */
export async function reviewChange(
  workspace: Workspace,
  path: string,
  before: string | undefined,
  after: string,
  control: Control,
): Promise<Finding[]> {
  try {
    if (pathMatcher(loadConfig(workspace).exclude)(path)) return [];
    const findings = await reviewText(workspace, path, after, control);
    if (findings.length === 0 || before === undefined) return findings;
    const earlier = await reviewText(workspace, path, before, control);
    return introducedFindings({ findings: earlier, lines: new Lines(before) }, { findings, lines: new Lines(after) });
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    control.warn?.(`${path} was written but not reviewed: ${error.message}`);
    return [];
  }
}
