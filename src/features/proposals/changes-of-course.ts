import { escapeRegExp, uniqBy } from 'es-toolkit';
import { gitLine, isInGitRepository } from '../../core/git/git.ts';
import { type Commit, readLog } from '../../core/git/log.ts';
import type { Scope } from '../../core/scope.ts';
import { loadManifests } from '../inventory/dependencies.ts';
import { type Dependency, isForDevelopment } from '../inventory/dependency.ts';
import { type ManifestChange, manifestHistory, packageKey } from '../inventory/history.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { isProductFile } from '../inventory/layout.ts';
import { findMentions } from '../inventory/mentions.ts';
import { type Technology, technologiesOf } from '../inventory/technologies.ts';
import { rivalry, roles } from '../prose/tables.ts';

/** Something that the project gave up and has not taken back, and what it has in its place. */
export interface ChangeOfCourse {
  from: string;
  to?: string;
  /** The manifest entries that went. */
  removed: Dependency[];
  /** Oldest first. */
  commits: Commit[];
}

/** What the project has today. */
interface Present {
  packages: ReadonlySet<string>;
  technologies: ReadonlySet<Technology>;
}

const TURNING = 'replac|migrat|switch|swap|instead of|in favou?r of|mov(e|ed|ing) (from|to)|rewr[io]te';
const IS_TURNING = new RegExp(TURNING, 'i');
const MOST_WORDED = 1000;

/** Whether a project would have one of the two for what the other does. */
export function areAlternatives(a: Technology, b: Technology): boolean {
  const { categories, builtOn } = rivalry();
  const isLayered = builtOn[a.name]?.includes(b.name) || builtOn[b.name]?.includes(a.name);
  return (
    a !== b && a.category === b.category && !isLayered && (a.category in roles() || categories.includes(a.category))
  );
}

/** Whether a text has a package's name, perhaps without its scope or its host. */
export function namesPackage(text: string, name: string): boolean {
  const short = name.replace(/\/v\d+$/, '').split('/');
  const spellings = [name, short.at(-1) ?? '', name.startsWith('@') ? (short[0] ?? '').slice(1) : ''];
  const telling = spellings.filter(
    (each, index) => index === 0 || (each.length > 3 && !/^(core|types|client|react|node|utils|server)$/.test(each)),
  );
  return new RegExp(`(?<![\\w-])(${telling.map(escapeRegExp).join('|')})(?![\\w-])`, 'i').test(text);
}

/** A known technology went, and a rival came with the same commit or before it. A migration can take many. */
function byCategory(
  { commit, added, removed }: ManifestChange,
  older: readonly ManifestChange[],
  now: Present,
): ChangeOfCourse[] {
  return [...new Set(removed.flatMap(technologiesOf))]
    .filter((old) => !now.technologies.has(old))
    .flatMap((old): ChangeOfCourse[] => {
      const isOld = (entry: Dependency): boolean => technologiesOf(entry).includes(old);
      const rivalIn = (entries: Dependency[]): Technology | undefined =>
        entries.flatMap(technologiesOf).find((other) => now.technologies.has(other) && areAlternatives(old, other));
      const gone = { from: old.name, removed: removed.filter(isOld) };
      const arrival = older.findLastIndex((change) => change.added.some(isOld));
      const since = older.slice(0, arrival < 0 ? undefined : arrival);
      const start = [{ commit, added }, ...since.filter((change) => IS_TURNING.test(change.commit.subject))].find(
        (change) => rivalIn(change.added),
      );
      if (start) return [{ ...gone, to: rivalIn(start.added)?.name, commits: [...new Set([start.commit, commit])] }];
      const isSaid = findMentions(commit.subject).some(({ technology }) => technology === old);
      const isLeft =
        isSaid && old.category in roles() && !gone.removed.every(isForDevelopment) && !/unused/i.test(commit.subject);
      return isLeft ? [{ ...gone, commits: [commit] }] : [];
    });
}

/** The commit says that it replaces, and names a package that went and one that came, known or not. */
function byPackages({ commit, added, removed }: ManifestChange, now: Present): ChangeOfCourse[] {
  if (!IS_TURNING.test(commit.subject)) return [];
  const [gone, come] = [
    removed.filter((entry) => !now.packages.has(packageKey(entry))),
    added.filter((entry) => now.packages.has(packageKey(entry))),
  ];
  const named = (entries: Dependency[], others: Dependency[]): Dependency | undefined =>
    entries.find(({ name }) => !name.startsWith('@types/') && namesPackage(commit.subject, name)) ??
    (entries.length === 1 && others.length === 1 && namesPackage(commit.subject, others[0]?.name ?? '')
      ? entries[0]
      : undefined);
  const [old, fresh] = [named(gone, added), named(come, removed)];
  if (!old || !fresh) return [];
  const [before, after] = [technologiesOf(old)[0], technologiesOf(fresh)[0]];
  const isKnown = before && after && before !== after;
  return [
    {
      from: isKnown ? before.name : old.name,
      to: isKnown ? after.name : fresh.name,
      removed: [old],
      commits: [commit],
    },
  ];
}

/** The commit names two rivals, of which the project now has one. Package managers and CI show in no manifest. */
function byWords(commit: Commit, now: Present): ChangeOfCourse[] {
  const named = IS_TURNING.test(commit.subject) ? findMentions(commit.subject).map(({ technology }) => technology) : [];
  const old = named.find((technology) => !now.technologies.has(technology));
  const fresh = old && named.find((other) => now.technologies.has(other) && areAlternatives(old, other));
  return old && fresh ? [{ from: old.name, to: fresh.name, removed: [], commits: [commit] }] : [];
}

/** The changes of course in git's history that still hold, newest first. */
export async function changesOfCourse(scope: Omit<Scope, 'files'>): Promise<ChangeOfCourse[]> {
  const {
    workspace: { root },
    signal,
  } = scope;
  if (!isInGitRepository(root) || !(await gitLine(root, ['rev-parse', '--verify', '--quiet', 'HEAD']))) return [];
  if ((await gitLine(root, ['rev-parse', '--is-shallow-repository'])) === 'true')
    scope.warn?.('This clone is shallow, so older changes of course are missing. Run "git fetch --unshallow".');
  const { manifests, dependencies } = await loadManifests(scope);
  const now: Present = {
    packages: new Set(
      dependencies.filter(({ group, file }) => group !== 'indirect' && isProductFile(file)).map(packageKey),
    ),
    technologies: new Set((await technologiesInUse(scope)).technologies.map(({ technology }) => technology)),
  };
  const history = await manifestHistory(root, manifests.filter(isProductFile), scope);
  const worded = await readLog(
    root,
    ['--no-merges', `--max-count=${MOST_WORDED}`, '-i', '-E', `--grep=${TURNING}`, '--', '.'],
    { signal },
  );
  const found = [
    ...history.flatMap((change, index) => [
      ...byPackages(change, now),
      ...byCategory(change, history.slice(index + 1), now),
    ]),
    ...worded.flatMap((commit) => byWords(commit, now)),
  ];
  const dateOf = ({ commits }: ChangeOfCourse): number => Date.parse(commits.at(-1)?.date ?? '');
  const distinct = uniqBy(
    found.toSorted((a, b) => Number(!a.to) - Number(!b.to)),
    ({ from }) => from.toLowerCase(),
  );
  return uniqBy(distinct, ({ from, removed: [first] }) => (first ? packageKey(first) : from)).sort(
    (a, b) => dateOf(b) - dateOf(a),
  );
}
