import { devNull } from 'node:os';
import { relative, resolve } from 'node:path';
import { BylawError } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { sha256 } from '../strings.ts';
import { decodeText } from '../workspace/encoding.ts';
import { realPath, repositoryTop, toPosix } from '../workspace/paths.ts';
import { type RunResult, runProcess } from '../workspace/process.ts';
import type { TextFile } from '../workspace/text-file.ts';

type Setting = [key: string, value: string];

export interface GitOptions {
  stdin?: string;
  settings?: readonly Setting[];
  signal?: AbortSignal;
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
const FILTERING_COMMANDS = new Set(['diff', 'status', 'blame', 'ls-files']);

async function run(cwd: string, args: string[], settings: Setting[], options: GitOptions = {}): Promise<RunResult> {
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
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
  const result = await runProcess('git', ['--no-pager', ...args], {
    stdin: options.stdin,
    signal: options.signal,
    cwd,
    env,
    maxOutputBytes: limit('readBytes'),
  });
  if (result.timedOut) throw overLimit('processMs', `git ${args[0]}`);
  if (result.truncated) throw overLimit('readBytes', `The output of git ${args[0]}`);
  return result;
}

async function disabledFilters(cwd: string): Promise<Setting[]> {
  const { stdout } = await run(cwd, ['config', '--null', '--name-only', '--get-regexp', '^filter\\.'], []);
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

/** Runs a git command that only reads, and lets the caller judge its exit code. */
export async function tryGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<RunResult> {
  const [command = '', ...rest] = args;
  const settings = [...INERT_SETTINGS, ...(FILTERING_COMMANDS.has(command) ? await disabledFilters(cwd) : [])];
  return run(
    cwd,
    [command, ...(INERT_FLAGS[command] ?? []), ...rest],
    [...(options?.settings ?? []), ...settings],
    options,
  );
}

/** The output of a git command that only reads. No program that the repository names is run. */
export async function readGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  if (!isInGitRepository(cwd)) {
    throw new BylawError('unavailable', 'The project is not in a git repository.', ['Run "git init" in it first.']);
  }
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode === 0) return stdout;
  const reason = stderr.toString().trim().split('\n')[0]?.replaceAll(cwd, '.');
  throw new BylawError('unavailable', `git ${args[0]} failed: ${reason}`, ['Check the repository with "git status".']);
}

/** The folder whose hooks git runs, which `core.hooksPath` can move into the work tree. */
export async function gitHooksFolder(root: string): Promise<string | undefined> {
  if (!isInGitRepository(root)) return undefined;
  // Without git there is nothing to run a hook.
  const result = await run(root, ['rev-parse', '--git-path', 'hooks'], []).catch(() => undefined);
  return result?.exitCode === 0 ? realPath(resolve(root, result.stdout.toString().trimEnd())) : undefined;
}

/** A file as it is in a commit or, for the revision `''`, in the index. */
export async function readFromGit(root: string, revision: string, path: string): Promise<TextFile> {
  const bytes = await readGit(root, ['cat-file', 'blob', `${revision}:./${path}`]);
  if (bytes.length > limit('fileBytes')) throw overLimit('fileBytes', path);
  return { path, hash: sha256(bytes), ...decodeText(bytes, path) };
}

/** The answer of a git command to which failure means "none". */
export async function gitLine(cwd: string, args: readonly string[]): Promise<string | undefined> {
  const { exitCode, stdout } = await tryGit(cwd, args);
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

/** The fields of a git command's `-z` output. */
export async function gitFields(cwd: string, args: readonly string[], options?: GitOptions): Promise<string[]> {
  return (await readGit(cwd, args, options)).toString().split('\0').slice(0, -1);
}
