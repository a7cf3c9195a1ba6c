import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { gitFields, pathInRepository, stageFiles, tryGit } from '../../../core/git/git.ts';
import { commitNamed, findCommit, pathspec, repositoryRoot } from '../../../core/git/revisions.ts';
import { readStatus } from '../../../core/git/status.ts';
import type { RunResult } from '../../../core/workspace/process.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type Commit, describeCommits } from './log.ts';
import { refuseStagedSecrets } from './staged-secrets.ts';

const LONGEST_COMPLAINT = 4000;

function refuseFailure(root: string, command: string, result: RunResult): void {
  if (result.exitCode === 0) return;
  const said = `${result.stdout}${result.stderr}`.replaceAll(root, '.').trim().slice(-LONGEST_COMPLAINT);
  throw new BylawError('conflict', `git ${command} failed, so nothing was committed: ${said}`, [
    'Mend what git or its hook reports, and commit again.',
  ]);
}

const refusal = (message: string, fix: string): BylawError => new BylawError('conflict', message, [fix]);

/** Stages `paths`, then commits all that is staged. */
export async function commit(
  workspace: Workspace,
  { message, paths = [] }: { message: string; paths?: readonly string[] },
  control: Control,
): Promise<Commit & { branch: string | null }> {
  const root = await repositoryRoot(workspace);
  const asUser = { asUser: 'commit', signal: control.signal } as const;
  if (paths.length > 0) refuseFailure(root, 'add', await stageFiles(root, pathspec(paths).slice(1), [], asUser));
  const { branch, staged, conflicted } = await readStatus(workspace);
  if (conflicted.length > 0)
    throw refusal(`${conflicted[0]} is still in conflict.`, 'Resolve the conflict, and name the file in paths.');
  const prefix = pathInRepository(root);
  const everywhere = prefix ? await gitFields(root, ['diff', '--cached', '--name-only', '-z', '--no-relative']) : [];
  if (everywhere.some((path) => !path.startsWith(`${prefix}/`)))
    throw refusal('Changes outside the project root are staged too.', 'Ask the person to commit or unstage them.');
  if (staged.length === 0 && !(await findCommit(root, 'MERGE_HEAD')))
    throw refusal(
      'Nothing is staged, so there is nothing to commit.',
      'Name the changed files in paths, or "." for all.',
    );
  await refuseStagedSecrets(workspace, staged, control);

  const args = ['commit', '--quiet', '--cleanup=whitespace', '--file=-'];
  refuseFailure(root, 'commit', await tryGit(root, args, { ...asUser, stdin: message }));
  const [made] = await describeCommits(root, [await commitNamed(root, 'HEAD')]);
  if (!made) throw new Error('git did not describe the new commit');
  return { ...made, branch };
}
