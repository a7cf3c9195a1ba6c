import { type Control, mapConcurrently } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { isAtLeast } from '../../../core/finding.ts';
import { readFromGit } from '../../../core/git/blobs.ts';
import type { Change } from '../../../core/git/changes.ts';
import { plural } from '../../../core/strings.ts';
import { Lines, type Range } from '../../../core/syntax/lines.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { checksNamed } from '../../review/checks.ts';
import { review } from '../../review/review.ts';
import { findingsOrFailure, unsavedScope } from '../../review/unsaved.ts';

/** Empty for what is absent, binary, or a submodule. */
function textIn(root: string, revision: string, path: string): Promise<string> {
  return readFromGit(root, revision, path, 'readBytes').then(
    ({ text }) => text,
    (error: unknown) => {
      if (error instanceof BylawError && error.type !== 'limit_exceeded') return '';
      throw error;
    },
  );
}

/** What a review finds in the index, not on the disk. A secret that the file held already is not part of the change. */
async function newSecrets(
  workspace: Workspace,
  { path, from }: Change,
  control: Control,
): Promise<{ file: string; line: number }[]> {
  const text = await textIn(workspace.root, '', path);
  const reviewed = await review(unsavedScope(workspace, path, text, control), checksNamed(['secrets']));
  const found = findingsOrFailure(reviewed, path).filter(({ severity }) => isAtLeast(severity, 'important'));
  if (found.length === 0) return [];
  const committed = await textIn(workspace.root, 'HEAD', from ?? path);
  const lines = new Lines(text);
  const valueAt = ({ line, column, endLine, endColumn }: Range): string =>
    text.slice(lines.offset(line, column), lines.offset(endLine, endColumn));
  return found.filter((finding) => !committed.includes(valueAt(finding))).map(({ line }) => ({ file: path, line }));
}

export async function refuseStagedSecrets(
  workspace: Workspace,
  staged: readonly Change[],
  control: Control,
): Promise<void> {
  const present = staged.filter(({ status }) => status !== 'deleted');
  const secrets = (
    await mapConcurrently(present, (change) => newSecrets(workspace, change, control), control, 4)
  ).flat();
  if (secrets.length === 0) return;
  const shown = secrets.slice(0, 20);
  const places = shown.map(({ file, line }) => `${file}:${line}`).join(', ');
  throw new BylawError(
    'conflict',
    `Nothing was committed, because the staged changes hold ${plural(secrets.length, 'secret')}: ${places}.`,
    [
      'Read the value from the environment instead, then commit with that file in paths to stage it again.',
      'If it is not a secret, say why in a bylaw-ignore comment on its line.',
    ],
    { secrets: shown },
  );
}
