import { devNull } from 'node:os';
import { relative, resolve } from 'node:path';
import { BylawError } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { realPath, repositoryTop, toPosix } from '../workspace/paths.ts';
import { type RunResult, runProcess } from '../workspace/process.ts';

type Setting = [key: string, value: string];

export interface GitOptions {
  stdin?: string;
  settings?: readonly Setting[];
  signal?: AbortSignal;
  /**
   * Run git as the person would, with the repository's hooks and filters. `commit` passes on only what a commit needs
   * of the environment; `all` adds the rest, where credentials are, but for the server's own keys.
   */
  asUser?: 'commit' | 'all';
  /** Stop git after so much output, which is then no error. */
  firstBytes?: number;
}

/** A repository's config is untrusted, and each of these settings can make a read run a program. */
const INERT_SETTINGS: Setting[] = [
  ['core.fsmonitor', 'false'],
  ['core.hooksPath', devNull],
  ['log.showSignature', 'false'],
  ['core.quotePath', 'false'],
  ['color.ui', 'false'],
];

/** Diff drivers and submodules' own configs can be turned off only by flags. */
const DIFF_FLAGS = ['--no-ext-diff', '--no-textconv', '--ignore-submodules=dirty', '--submodule=short'];
const INERT_FLAGS: Record<string, string[]> = {
  diff: DIFF_FLAGS,
  log: DIFF_FLAGS,
  show: DIFF_FLAGS,
  blame: ['--no-textconv'],
  status: ['--ignore-submodules=dirty'],
};

/** Commands that read the work tree, where git would pass files through the repository's filters. */
const FILTERING_COMMANDS = new Set(['diff', 'status', 'blame']);

/** What git, its hooks and a signing program need of the environment. */
const FOR_A_COMMIT =
  /^(PATH|HOME|USER|LOGNAME|EMAIL|TZ|LANG|TMPDIR|DISPLAY|GNUPGHOME|SSH_AUTH_SOCK|SYSTEMROOT|USERPROFILE|(LC|XDG|GIT_(AUTHOR|COMMITTER|CONFIG))_\w+)$/i;

/** With these, and no terminal in its session, git fails where it would have asked for a password. */
const NEVER_ASK = { GIT_TERMINAL_PROMPT: '0', GIT_ASKPASS: '', SSH_ASKPASS_REQUIRE: 'never', GCM_INTERACTIVE: 'never' };

function userEnvironment(asUser: GitOptions['asUser']): NodeJS.ProcessEnv {
  const isPassedOn = (name: string): boolean =>
    asUser === 'commit' ? FOR_A_COMMIT.test(name) : !/^(BYLAW|OPENAI|OLLAMA)_/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => isPassedOn(name)));
  // A push sends the real objects, so its scan must not see their replacements.
  return asUser === 'commit' ? env : { ...env, ...NEVER_ASK, LC_ALL: 'C', GIT_NO_REPLACE_OBJECTS: '1' };
}

function readerEnvironment(settings: readonly Setting[]): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    ...NEVER_ASK,
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    // A partial clone fetches missing objects on demand, through a transport that its config chooses.
    GIT_ALLOW_PROTOCOL: 'none',
  };
  const inherited = Number(env.GIT_CONFIG_COUNT) || 0;
  env.GIT_CONFIG_COUNT = String(inherited + settings.length);
  settings.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
    env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
  });
  return env;
}

async function run(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<RunResult> {
  const { stdin, signal, asUser, settings = [], firstBytes } = options;
  const env = asUser ? userEnvironment(asUser) : readerEnvironment(settings);
  // A batch of objects can pass the limit by its last one.
  const maxOutputBytes = firstBytes ?? limit('readBytes') * 2;
  const result = await runProcess('git', ['--no-pager', ...args], { stdin, signal, cwd, env, maxOutputBytes });
  if (result.timedOut) throw overLimit('processMs', `git ${args[0]}${asUser ? ', with its hooks,' : ''}`);
  if (result.truncated && !firstBytes) throw overLimit('readBytes', `The output of git ${args[0]}`);
  return result;
}

async function disabledFilters(cwd: string): Promise<Setting[]> {
  const { stdout } = await run(cwd, ['config', '--null', '--name-only', '--get-regexp', '^filter\\.']);
  const keys = stdout.toString().split('\0').filter(Boolean);
  return keys.map((key) => [key, key.endsWith('.required') ? 'false' : '']);
}

export function isInGitRepository(folder: string): boolean {
  return repositoryTop(folder) !== undefined;
}

/** Where a folder lies in its repository, with `/`. Empty at the top, and outside any repository. */
export function pathInRepository(folder: string): string {
  return toPosix(relative(repositoryTop(folder) ?? folder, folder));
}

/** Runs git, and lets the caller judge its exit code. Unless `asUser`, no program that the repository names is run. */
export async function tryGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<RunResult> {
  if (options?.asUser) return run(cwd, args, options);
  const [command = '', ...rest] = args;
  const filters = FILTERING_COMMANDS.has(command) || rest.includes('--modified') ? await disabledFilters(cwd) : [];
  const settings = [...(options?.settings ?? []), ...INERT_SETTINGS, ...filters];
  return run(cwd, [command, ...(INERT_FLAGS[command] ?? []), ...rest], { ...options, settings });
}

/** The output of a git command that must succeed. */
export async function readGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  if (!isInGitRepository(cwd)) {
    throw new BylawError('unavailable', 'The project is not in a git repository.', ['Run "git init" in it first.']);
  }
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode === 0) return stdout;
  const [reason, ...advice] = stderr
    .toString()
    .replaceAll(cwd, '.')
    .trim()
    .split(/\s*\n\s*/);
  // git's own advice for dubious ownership holds the project's path, which is not ours to show.
  const trust = 'If you trust its owner, run: git config --global --add safe.directory "$PWD"';
  throw new BylawError('unavailable', `git ${args[0]} failed: ${reason}`, [
    advice.some((line) => line.includes('safe.directory')) ? trust : 'Check the repository with "git status".',
  ]);
}

/** The folder whose hooks git runs, which `core.hooksPath` can move into the work tree. */
export async function gitHooksFolder(root: string): Promise<string | undefined> {
  if (!isInGitRepository(root)) return undefined;
  // Without git there is nothing to run a hook.
  const result = await run(root, ['rev-parse', '--git-path', 'hooks']).catch(() => undefined);
  return result?.exitCode === 0 ? realPath(resolve(root, result.stdout.toString().trimEnd())) : undefined;
}

/** The answer of a git command to which failure means "none". */
export async function gitLine(cwd: string, args: readonly string[], options?: GitOptions): Promise<string | undefined> {
  const { exitCode, stdout } = await tryGit(cwd, args, options);
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

/** The fields of a git command's `-z` output. */
export async function gitFields(cwd: string, args: readonly string[], options?: GitOptions): Promise<string[]> {
  return (await readGit(cwd, args, options)).toString().split('\0').slice(0, -1);
}

/** Stages files, or their removal, through the filters that the repository needs. */
export function stageFiles(
  root: string,
  paths: readonly string[],
  flags: string[],
  options: GitOptions,
): Promise<RunResult> {
  const stdin = paths.map((path) => `:(literal)${path}`).join('\0');
  return tryGit(root, ['add', ...flags, '--pathspec-from-file=-', '--pathspec-file-nul'], { ...options, stdin });
}
