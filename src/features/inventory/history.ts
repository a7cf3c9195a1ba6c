import { posix } from 'node:path';
import { differenceBy } from 'es-toolkit';
import { type Control, yieldIfBusy } from '../../core/async.ts';
import { readObjects } from '../../core/git/blobs.ts';
import { gitFields } from '../../core/git/git.ts';
import { type Commit, readLog } from '../../core/git/log.ts';
import { unsavedFile } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { readManifest } from './dependencies.ts';
import { canonicalName, type Dependency } from './dependency.ts';

/** A commit with the packages that it declared for the first time, or no longer. */
export interface ManifestChange {
  commit: Commit;
  added: Dependency[];
  removed: Dependency[];
}

interface Edit {
  hash: string;
  path: string;
  before: string;
  after: string;
}

const MOST_COMMITS = 1500;
const MOST_MANIFESTS = 60;
/** Most edits of a manifest only raise a version. */
const ROUTINE = '^[^a-z]*([a-z]+(\\([a-z-]+\\))?: )?(bump |release |version packages|update dependency )';

export const packageKey = ({ name, ecosystem }: Dependency): string => `${ecosystem} ${canonicalName(name, ecosystem)}`;

async function editsIn(root: string, choice: readonly string[], { signal }: Control): Promise<Edit[]> {
  const raw = ['log', '-z', '--raw', '--no-abbrev', '--no-renames', '--relative', '--format=%H'];
  const fields = await gitFields(root, [...raw, ...choice], { signal });
  let hash = '';
  return fields.flatMap((field, index) => {
    if (/^[\da-f]{40,64}$/.test(field)) hash = field;
    const [, before, after] = /^\s*:\d+ \d+ (\w+) (\w+) /.exec(field) ?? [];
    return before && after ? { hash, path: fields[index + 1] ?? '', before, after } : [];
  });
}

/** The entries of each version by its blob. One that is missing or does not parse is left out. */
async function versionsOf(
  root: string,
  edits: readonly Edit[],
  { signal }: Control,
): Promise<Map<string, Dependency[]>> {
  const paths = new Map(
    edits.flatMap(
      ({ path, before, after }) =>
        [
          [before, path],
          [after, path],
        ] as const,
    ),
  );
  const versions = new Map(
    [...paths.keys()].filter((id) => /^0+$/.test(id)).map((id): [string, Dependency[]] => [id, []]),
  );
  for await (const { id, bytes } of readObjects(
    root,
    [...paths.keys()].filter((each) => !versions.has(each)),
    { signal },
  )) {
    await yieldIfBusy(signal);
    const entries = await readManifest(unsavedFile(paths.get(id) ?? '', String(bytes))).catch(() => undefined);
    if (entries)
      versions.set(
        id,
        entries.filter(({ group }) => group !== 'runtime' && group !== 'indirect'),
      );
  }
  return versions;
}

/** The commits that added a package to these manifests or took one out, newest first. */
export async function manifestHistory(
  root: string,
  manifests: readonly string[],
  control: Control,
): Promise<ManifestChange[]> {
  const shallowest = manifests.toSorted((a, b) => a.split('/').length - b.split('/').length).slice(0, MOST_MANIFESTS);
  if (shallowest.length === 0) return [];
  // A Python project has often left this file behind.
  const paths = shallowest.flatMap((path) => [path, posix.join(posix.dirname(path), 'requirements.txt')]);
  const choice = [
    '--no-merges',
    `--max-count=${MOST_COMMITS}`,
    '-i',
    '-E',
    '--invert-grep',
    `--grep=${ROUTINE}`,
    '--',
    ...paths,
  ];
  const [commits, edits] = await Promise.all([
    readLog(root, choice, { signal: control.signal }),
    editsIn(root, choice, control),
  ]);
  const versions = await versionsOf(root, edits, control);
  const readable = groupBy(
    edits.filter(({ before, after }) => versions.has(before) && versions.has(after)),
    ({ hash }) => hash,
  );
  return commits.flatMap((commit) => {
    const side = (key: 'before' | 'after'): Dependency[] =>
      (readable.get(commit.hash) ?? []).flatMap((edit) => versions.get(edit[key]) ?? []);
    const [before, after] = [side('before'), side('after')];
    const [added, removed] = [differenceBy(after, before, packageKey), differenceBy(before, after, packageKey)];
    return added.length + removed.length > 0 ? { commit, added, removed } : [];
  });
}
