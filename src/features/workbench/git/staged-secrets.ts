import { mapConcurrently, type Task } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { plural } from '../../../core/strings.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { decodeText } from '../../../core/workspace/encoding.ts';
import { tryGit } from '../../../core/workspace/git.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { projectScanner } from '../../secrets/project-scanner.ts';
import type { Change } from './changes.ts';

/** Empty for what is absent, binary, or a submodule. */
async function textIn(root: string, revision: string, path: string): Promise<string> {
  const { exitCode, stdout } = await tryGit(root, ['cat-file', 'blob', `${revision}:./${path}`]);
  try {
    return exitCode === 0 ? decodeText(stdout, path).text : '';
  } catch {
    return '';
  }
}

/** Looks at the index, not the disk. A secret that the file held already is not part of the change. */
export async function refuseStagedSecrets(workspace: Workspace, staged: readonly Change[], task: Task): Promise<void> {
  const scan = projectScanner(workspace, task);
  const secretsOf = async ({ path, from }: Change): Promise<{ file: string; line: number; type: string }[]> => {
    const text = await textIn(workspace.root, '', path);
    const found = (await scan(text, path)).filter(({ severity }) => severity !== 'medium');
    if (found.length === 0) return [];
    const committed = await textIn(workspace.root, 'HEAD', from ?? path);
    const lines = new Lines(text);
    return found
      .filter(({ start, end }) => !committed.includes(text.slice(start, end)))
      .map(({ start, type }) => ({ file: path, line: lines.position(start).line, type }));
  };
  const present = staged.filter(({ status }) => status !== 'deleted');
  const secrets = (await mapConcurrently(present, secretsOf, task, 4)).flat();
  if (secrets.length === 0) return;
  const shown = secrets.slice(0, 20);
  const places = shown.map(({ file, line, type }) => `${file}:${line} (${type})`).join(', ');
  throw new BylawError(
    'conflict',
    `Nothing was committed, because the staged changes hold ${plural(secrets.length, 'secret')}: ${places}.`,
    [
      'Read the value from the environment instead, then commit with that file in paths to stage it again.',
      'If it is not a secret, ask the person to commit it.',
    ],
    { secrets: shown },
  );
}
