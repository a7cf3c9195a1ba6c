import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import { didYouMean } from '../../../core/suggest.ts';
import type { Blocker } from './blocker.ts';
import type { Git } from './git.ts';

export interface Target {
  remote: string;
  branch: string;
  /** The local ref to push: the branch or, when detached, `HEAD`. */
  source: string;
  isCheckedOut: boolean;
  /** The commits at the tips of the remote's branches and tags. */
  published: string[];
}

async function checkBranchName(git: Git, branch: string): Promise<void> {
  const isPlain = !/^[-+]|^(HEAD|@)$|^refs\/|\0/.test(branch);
  if (isPlain && (await git.answer('check-ref-format', `refs/heads/${branch}`)) !== undefined) return;
  throw new BylawError('invalid_argument', `"${abbreviate(branch)}" is not a branch name.`, [
    'Give a plain name such as main, with no option or refspec in it.',
  ]);
}

async function chooseSource(git: Git, branch: string, current: string | undefined): Promise<string> {
  const branches = await git.lines(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads']);
  if (branch === current || branches.includes(branch)) return `refs/heads/${branch}`;
  if (current === undefined) return 'HEAD';
  throw new BylawError('not_found', `There is no local branch "${abbreviate(branch)}".`, [
    ...didYouMean(branch, branches),
    'Leave branch out to push the current one.',
  ]);
}

/** The remote that `git push` itself would choose. */
async function chooseRemote(git: Git, branch: string): Promise<string | undefined> {
  const remotes = (await git.lines(['remote'])).filter((name) => !name.startsWith('-'));
  for (const key of [`branch.${branch}.pushRemote`, 'remote.pushDefault', `branch.${branch}.remote`]) {
    const name = await git.answer('config', '--get', key);
    if (name && remotes.includes(name)) return name;
  }
  return remotes.length === 1 ? remotes[0] : remotes.find((name) => name === 'origin');
}

/** Asks the remote, since tracking branches can be out of date. With several addresses, only what all have counts. */
async function publishedTips(git: Git, remote: string): Promise<string[] | Blocker> {
  let common: string[] | undefined;
  for (const url of await git.lines(['remote', 'get-url', '--push', '--all', '--', remote])) {
    const result = await git.run(['ls-remote', '--heads', '--tags', '--', url]);
    if (result.exitCode !== 0)
      return {
        kind: 'remote',
        message: `${remote} could not be reached without a prompt: ${await git.complaint(result)}`,
      };
    const tips = new Set(result.stdout.toString().match(/^[\da-f]+/gm));
    common = common?.filter((tip) => tips.has(tip)) ?? [...tips];
  }
  return common ?? [];
}

export async function findTarget(git: Git, named: string | undefined): Promise<Target | Blocker> {
  const current = (await git.answer('symbolic-ref', '--quiet', 'HEAD'))?.replace('refs/heads/', '');
  const branch = named ?? current;
  if (branch === undefined)
    return { kind: 'branch', message: 'HEAD is detached. Switch to a branch, or name a new branch to push it to.' };
  await checkBranchName(git, branch);
  const source = await chooseSource(git, branch, current);
  const remote = await chooseRemote(git, branch);
  if (!remote)
    return { kind: 'remote', message: 'There is no remote to push to. Add one with "git remote add origin URL".' };
  const published = await publishedTips(git, remote);
  if (!Array.isArray(published)) return published;
  return { remote, branch, source, isCheckedOut: branch === current || source === 'HEAD', published };
}
