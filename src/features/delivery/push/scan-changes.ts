import { yieldIfBusy } from '../../../core/async.ts';
import { type GitObject, readObjects } from '../../../core/git/blobs.ts';
import { gitFields } from '../../../core/git/git.ts';
import { headOrEmptyTree } from '../../../core/git/revisions.ts';
import { overLimit } from '../../../core/limits.ts';
import { skip } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import { Lines, toLf } from '../../../core/syntax/lines.ts';
import { decodeText, isBinary } from '../../../core/workspace/encoding.ts';
import { severityIn } from '../../secrets/in-files.ts';
import type { AsyncScanner } from '../../secrets/project-scanner.ts';
import type { Blocker } from './blocker.ts';
import type { Git } from './git.ts';

interface Change {
  /** Missing for what is only staged. */
  commit?: string;
  file: string;
  blob: string;
  /** The file's blobs in the commit's parents. */
  before: string[];
}

const RAW = ['--raw', '-z', '-r', '--no-abbrev', '--no-renames'];
const isAbsent = (blob: string): boolean => /^0+$/.test(blob);

/** Reads `:MODE MODE BLOB BLOB STATUS`, which has a colon, a mode and a blob for each parent. */
function parseChanges(output: string[]): Change[] {
  const changes: Change[] = [];
  const fields = output.values();
  let commit: string | undefined;
  for (const field of fields) {
    const parents = field.lastIndexOf(':') + 1;
    if (parents === 0) {
      commit = field;
      continue;
    }
    const parts = field.slice(parents).split(' ');
    const file = fields.next().value ?? '';
    const blob = parts.at(-2) ?? '0';
    const before = parts.slice(parents + 1, -2).filter((id, parent) => !isAbsent(id) && parts[parent] !== '160000');
    if (!isAbsent(blob) && parts[parents] !== '160000') changes.push({ commit, file, blob, before });
  }
  return changes;
}

function textOf(bytes: Buffer, file: string): string {
  try {
    return toLf(decodeText(bytes, file).text);
  } catch (error) {
    // A token can lie in a binary file too.
    skip(file, error);
    return bytes.toString('latin1');
  }
}

/** Ignore comments and the config do not count here: whoever added the secret could have added those too. */
export async function blockingSecrets(
  text: string,
  file: string,
  scan: AsyncScanner,
): Promise<{ type: string; line: number; value: string }[]> {
  const secrets = await scan(text, file);
  const lines = new Lines(secrets.length > 0 ? text : '');
  return secrets.flatMap((secret) => {
    const value = text.slice(secret.start, secret.end);
    const severity = severityIn(file, value, secret) ?? 'nice-to-have';
    const blocks = severity !== 'nice-to-have' || secret.type === 'private-key';
    return blocks ? { type: secret.type, line: lines.position(secret.start).line, value } : [];
  });
}

async function blockersOf(git: Git, change: Change, object: GitObject, scan: AsyncScanner): Promise<Blocker[]> {
  const { commit, file, before } = change;
  const where = commit ? `in commit ${commit.slice(0, 10)}` : 'as it is staged';
  if (object.isPartial) {
    const { message } = overLimit('readBytes', `${file} ${where}`);
    return isBinary(object.bytes)
      ? []
      : [{ kind: 'unscanned', message: `${message} It could not be scanned.`, commit, file }];
  }
  let added = await blockingSecrets(textOf(object.bytes, file), file, scan);
  // What a parent had is on the remote already, or is reported at the commit that added it.
  for await (const { bytes } of added.length > 0 ? readObjects(git.root, before, git.options) : []) {
    const old = new Set((await blockingSecrets(textOf(bytes, file), file, scan)).map(({ value }) => value));
    added = added.filter(({ value }) => !old.has(value));
  }
  const cure = commit ? 'Rewrite that commit: a later one that removes it leaves it in the history.' : 'Remove it.';
  return added.map(({ type, line }) => ({
    kind: 'secret',
    message: `${file}:${line} has a secret (${type}) ${where}. ${cure}`,
    commit,
    file,
    line,
  }));
}

async function scanChanges(git: Git, changes: readonly Change[], scan: AsyncScanner): Promise<Blocker[]> {
  const byBlob = groupBy(changes, ({ blob }) => blob);
  const blockers: Blocker[][] = [];
  for await (const object of readObjects(git.root, byBlob.keys(), git.options)) {
    await yieldIfBusy();
    for (const change of byBlob.get(object.id) ?? []) blockers.push(await blockersOf(git, change, object, scan));
  }
  return blockers.flat();
}

/** The secrets that each commit adds, in its files and in its message. A merge adds what none of its parents has. */
export async function scanCommits(git: Git, commits: readonly string[], scan: AsyncScanner): Promise<Blocker[]> {
  const stdin = commits.map((id) => `${id}\n`).join('');
  const diff = await gitFields(git.root, ['diff-tree', '--stdin', '--root', '-c', ...RAW], { ...git.options, stdin });
  const blockers = await scanChanges(git, parseChanges(diff), scan);
  for await (const { id, bytes } of readObjects(git.root, commits, git.options)) {
    for (const { type } of await blockingSecrets(bytes.toString(), '', scan))
      blockers.push({
        kind: 'secret',
        message: `The message of commit ${id.slice(0, 10)} has a secret (${type}). Reword it.`,
        commit: id,
      });
  }
  return blockers;
}

/** The secrets that a commit of the index would add. */
export async function scanStaged(git: Git, scan: AsyncScanner): Promise<Blocker[]> {
  const args = ['diff-index', '--cached', ...RAW, await headOrEmptyTree(git.root), '--'];
  return scanChanges(git, parseChanges(await gitFields(git.root, args, git.options)), scan);
}
