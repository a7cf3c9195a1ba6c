import type { Control } from '../../../core/async.ts';
import { findCommit, repositoryRoot } from '../../../core/git/revisions.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type AsyncScanner, projectScanner } from '../../secrets/project-scanner.ts';
import type { Gate } from '../gates/gate.ts';
import { type AssertedTests, testsGate, withAssertion } from '../gates/tests.ts';
import { findReports } from '../reports/find.ts';
import type { Blocker } from './blocker.ts';
import { Git } from './git.ts';
import { blockingSecrets, scanCommits, scanStaged } from './scan-changes.ts';
import { findTarget, type Target } from './target.ts';

export interface PushOptions {
  branch?: string;
  /** Commit what is staged with this message first. */
  message?: string;
  testResults?: AssertedTests;
  dryRun: boolean;
  /** Whether to go on in spite of these blockers. */
  waive(blockers: readonly Blocker[], destination: string): Promise<boolean>;
}

export interface PushResult {
  pushed: boolean;
  blockers: Blocker[];
  remote?: string;
  branch?: string;
  /** The outgoing commits, newest first. */
  commits: string[];
  tests?: Gate;
}

const MOVED: Blocker = { kind: 'branch', message: 'The branch moved after it was scanned. Push again.' };

async function outgoing(git: Git, { source, published }: Target): Promise<{ tip?: string; commits: string[] }> {
  const tip = await findCommit(git.root, source);
  if (!tip) return { commits: [] };
  const revisions = [tip, ...published.map((id) => `^${id}`)].join('\n');
  return { tip, commits: await git.lines(['rev-list', '--ignore-missing', '--stdin'], `${revisions}\n`) };
}

/** Sends the very commit that was scanned and nothing else, whatever the config says of tags and submodules. */
async function send(git: Git, { remote, branch, source }: Target, tip: string, dryRun: boolean): Promise<Blocker[]> {
  const flags = [
    '--porcelain',
    '--no-follow-tags',
    '--recurse-submodules=no',
    ...(dryRun ? ['--dry-run', '--no-verify'] : []),
  ];
  const result = await git.run(['push', ...flags, '--', remote, `${tip}:refs/heads/${branch}`]);
  if (result.exitCode !== 0) {
    const isBehind = /\((non-fast-forward|fetch first)\)/.test(result.stdout.toString());
    const why = isBehind
      ? 'it has commits that this branch lacks. Pull them, then push again.'
      : await git.complaint(result);
    return [{ kind: 'rejected', message: `The push to ${remote}/${branch} was rejected: ${why}` }];
  }
  if (!dryRun && source !== 'HEAD' && !(await git.answer('config', '--get', `branch.${branch}.merge`)))
    await git.run(['branch', `--set-upstream-to=${remote}/${branch}`, '--', branch]);
  return [];
}

async function stagedBlockers(git: Git, target: Target, message: string, scan: AsyncScanner): Promise<Blocker[]> {
  if (!target.isCheckedOut)
    return [{ kind: 'branch', message: `${target.branch} is not checked out, so nothing can be committed to it.` }];
  const inMessage = (await blockingSecrets(message, '', scan)).map(
    ({ type }): Blocker => ({ kind: 'secret', message: `The commit message has a secret (${type}).` }),
  );
  return [...inMessage, ...(await scanStaged(git, scan))];
}

/** Commits the index. A hook may add to it, so what the new commit holds beyond `known` blocks too. */
async function commit(git: Git, message: string, known: readonly Blocker[], scan: AsyncScanner): Promise<Blocker[]> {
  const result = await git.run(['commit', '--quiet', '--file=-'], message);
  if (result.exitCode !== 0)
    return [{ kind: 'rejected', message: `The commit failed: ${await git.complaint(result)}` }];
  const placeOf = ({ file, line }: Blocker): string => `${file}:${line}`;
  const waived = new Set(known.map(placeOf));
  const found = await scanCommits(git, await git.lines(['rev-parse', 'HEAD']), scan);
  return found.filter((blocker) => !waived.has(placeOf(blocker)));
}

async function hasStaged(git: Git): Promise<boolean> {
  return (await git.run(['diff', '--cached', '--quiet', '--no-ext-diff'])).exitCode === 1;
}

async function checkAndSend(
  git: Git,
  target: Target,
  { message, dryRun, waive }: PushOptions,
  failing: readonly Blocker[],
  scan: AsyncScanner,
): Promise<Pick<PushResult, 'blockers' | 'commits'>> {
  let { tip, commits } = await outgoing(git, target);
  const staged = message ? await stagedBlockers(git, target, message, scan) : [];
  const blockers = [...(await scanCommits(git, commits, scan)), ...staged, ...failing];
  const mayGoOn = blockers.length === 0 || (!dryRun && (await waive(blockers, `${target.remote}/${target.branch}`)));
  if (!mayGoOn) return { blockers, commits };

  if (message && !dryRun) {
    const late = await commit(git, message, staged, scan);
    if (late.length > 0) return { blockers: late, commits };
    if ((await git.answer('rev-parse', '--verify', '--quiet', 'HEAD^')) !== tip) return { blockers: [MOVED], commits };
    ({ tip, commits } = await outgoing(git, target));
  }
  if (tip) return { blockers: await send(git, target, tip, dryRun), commits };
  return { blockers: message ? [] : [{ kind: 'branch', message: `${target.branch} has no commit yet.` }], commits };
}

/** Pushes a branch if no outgoing commit adds a secret and no test is known to fail. It never forces. */
export async function pushSafely(workspace: Workspace, options: PushOptions, control: Control): Promise<PushResult> {
  const git = new Git(await repositoryRoot(workspace), control);
  const target = await findTarget(git, options.branch);
  if ('kind' in target) return { pushed: false, blockers: [target], commits: [] };

  const scan = projectScanner(workspace, control);
  const reported = await testsGate(await findReports(workspace, control), {
    maxTestFailures: 0,
    testSuiteRequired: [],
  });
  const tests = withAssertion(reported, options.testResults);
  const failing: Blocker[] = tests.status === 'fail' ? [{ kind: 'tests', message: tests.summary }] : [];
  const message = options.message && (await hasStaged(git)) ? options.message : undefined;
  if (options.message && !message) control.warn?.('Nothing is staged, so no commit was made.');
  const result = await checkAndSend(git, target, { ...options, message }, failing, scan);
  return {
    ...result,
    pushed: result.blockers.length === 0 && !options.dryRun,
    remote: target.remote,
    branch: target.branch,
    tests,
  };
}
