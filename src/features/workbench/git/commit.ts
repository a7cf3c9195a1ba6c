import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { gitFields, gitLine, pathInRepository } from '../../../core/git/git.ts';
import { readStatus } from '../../../core/git/status.ts';
import { overLimit } from '../../../core/limits.ts';
import { runProcess } from '../../../core/workspace/process.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { commitNamed } from '../../review/project/changes.ts';
import { type Commit, describeCommits } from './log.ts';
import { pathspec, repositoryRoot } from './revisions.ts';
import { refuseStagedSecrets } from './staged-secrets.ts';

/** What git, its hooks and a signing program need of the environment. The server's keys are not among it. */
const PASSED_ON =
  /^(PATH|HOME|USER|LOGNAME|EMAIL|TZ|LANG|TMPDIR|DISPLAY|GNUPGHOME|SSH_AUTH_SOCK|SYSTEMROOT|USERPROFILE|(LC|XDG|GIT_(AUTHOR|COMMITTER|CONFIG))_\w+)$/i;
const LONGEST_COMPLAINT = 4000;

/** Unlike a read, this runs the repository's hooks and filters, as the person's own git would. */
async function changeRepository(root: string, args: string[], stdin: string, { signal }: Control): Promise<void> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
  const result = await runProcess('git', args, { cwd: root, env, stdin, signal });
  if (result.timedOut) throw overLimit('processMs', `git ${args[0]}, with its hooks,`);
  if (result.exitCode === 0) return;
  const said = `${result.stdout}${result.stderr}`.replaceAll(root, '.').trim().slice(-LONGEST_COMPLAINT);
  throw new BylawError('conflict', `git ${args[0]} failed, so nothing was committed: ${said}`, [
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
  if (paths.length > 0) {
    const literal = pathspec(paths)
      .slice(1)
      .map((path) => `:(literal)${path}`);
    await changeRepository(root, ['add', '--pathspec-from-file=-', '--pathspec-file-nul'], literal.join('\0'), control);
  }
  const { branch, staged, conflicted } = await readStatus(workspace);
  if (conflicted.length > 0)
    throw refusal(`${conflicted[0]} is still in conflict.`, 'Resolve the conflict, and name the file in paths.');
  const prefix = pathInRepository(root);
  const everywhere = prefix ? await gitFields(root, ['diff', '--cached', '--name-only', '-z', '--no-relative']) : [];
  if (everywhere.some((path) => !path.startsWith(`${prefix}/`)))
    throw refusal('Changes outside the project root are staged too.', 'Ask the person to commit or unstage them.');
  if (staged.length === 0 && !(await gitLine(root, ['rev-parse', '--verify', '--quiet', 'MERGE_HEAD'])))
    throw refusal(
      'Nothing is staged, so there is nothing to commit.',
      'Name the changed files in paths, or "." for all.',
    );
  await refuseStagedSecrets(workspace, staged, control);

  await changeRepository(root, ['commit', '--quiet', '--cleanup=whitespace', '--file=-'], message, control);
  const [made] = await describeCommits(root, [await commitNamed(root, 'HEAD')]);
  if (!made) throw new Error('git did not describe the new commit');
  return { ...made, branch };
}
