import { lstatSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { lazy, yieldIfBusy } from '../async.ts';
import { orElse, reportError } from '../errors.ts';
import { indexFile } from '../git/files.ts';
import { readCacheFile, writeCacheFile } from './cache-file.ts';
import { FolderWatch } from './folder-watch.ts';
import { type IgnoreRules, inheritedIgnoreRules, isIgnored, withIgnoreFile } from './ignore-rules.ts';
import { howListingsAreKept, type Keeping } from './keeping.ts';
import { isEnvironment, isFolderLink, isNeverListed, readFolder } from './listing.ts';
import { ancestors } from './paths.ts';
import { changeTime, stampOf } from './stamps.ts';
import { readTextFile } from './text-file.ts';

interface Contents {
  /** In order. A folder's name ends in "/". */
  names: string[];
  links?: string[];
  ignored?: string[];
  hasOwnRules?: true;
  warning?: string;
}

interface Folder {
  stamp: number;
  contents: Contents;
}

interface Collected {
  files: string[];
  ignored: string[];
  warnings: string[];
}

/** All that a listing follows from. It survives JSON. */
export interface SurveyState {
  revision: string;
  folders: [path: string, stamp: number, contents: Contents][];
  /** The hash of each ignore file that was looked for. */
  ignoreFiles: [absolute: string, hash: string][];
  /** The tracked files that .gitignore names, and the stamps of what decides which they are. */
  hidden?: { paths: string[]; stamps: [absolute: string, stamp: number][] };
}

const CACHE = 'listing';

const hashOf = (absolute: string): string =>
  changeTime(absolute) === 0 ? '' : orElse(() => readTextFile(absolute, '.gitignore').hash, '');

const below = (folder: string, name: string): string => (folder === '.' ? name : `${folder}/${name}`);

/** git ignores no file that it tracks, whatever .gitignore says. Without git, there is none. */
async function trackedFiles(root: string): Promise<Set<string>> {
  const { gitLine, isInGitRepository } = await import('../git/git.ts');
  const listed = isInGitRepository(root) ? await gitLine(root, ['ls-files', '-z']).catch(() => '') : '';
  return new Set(listed?.split('\0').filter(Boolean));
}

/** The files of a project, kept up to date by reading only the folders that have changed. */
export class Survey {
  /** Changes when a file comes or goes, or becomes a link. */
  revision: string;
  private hasNews = false;
  private readonly root: string;
  private folders: Map<string, Folder>;
  private readonly ignoreFiles: Map<string, string>;
  private hidden: SurveyState['hidden'];
  private collected: Collected | undefined;
  private needsWalk: boolean;
  private outerRules: () => IgnoreRules = () => [];
  private watch: FolderWatch | undefined;
  private watchedRoot = 0;
  private readonly keeping: Keeping;

  constructor(root: string, state: SurveyState | undefined, keeping: Keeping) {
    this.root = root;
    this.keeping = keeping;
    this.folders = new Map(state?.folders.map(([path, stamp, contents]) => [path, { stamp, contents }]));
    this.ignoreFiles = new Map(state?.ignoreFiles);
    this.hidden = state?.hidden;
    this.revision = state?.revision ?? '';
    this.needsWalk = !state;
  }

  get files(): string[] {
    return [...this.collect().files, ...(this.hidden?.paths ?? [])];
  }

  get warnings(): string[] {
    return this.collect().warnings;
  }

  get state(): SurveyState {
    return {
      folders: [...this.folders].map(([path, { stamp, contents }]) => [path, stamp, contents]),
      ignoreFiles: [...this.ignoreFiles],
      hidden: this.hidden,
      revision: this.revision,
    };
  }

  /** One call at a time. */
  async update(signal?: AbortSignal): Promise<void> {
    if ([...this.ignoreFiles].some(([path, hash]) => hashOf(path) !== hash)) this.forget();
    this.outerRules = lazy(() => inheritedIgnoreRules(this.root, this.root));
    for (const folder of await this.suspects()) this.lookAgain(folder);
    if (this.needsWalk) await this.walk(signal);
    if (!this.hidden?.stamps.every(([path, stamp]) => changeTime(path) === stamp)) await this.findHidden();
    if (this.hasNews && this.keeping === 'on disk') writeCacheFile(this.root, CACHE, this.state);
    this.hasNews = false;
  }

  close(): void {
    this.watch?.close();
  }

  private forget(): void {
    this.folders.clear();
    this.ignoreFiles.clear();
    this.hidden = undefined;
    this.needsWalk = true;
  }

  private async suspects(): Promise<Iterable<string>> {
    if (this.keeping !== 'watched') return this.folders.keys();
    const { ino } = statSync(this.root);
    const suspects = ino === this.watchedRoot ? await this.watch?.suspects() : undefined;
    if (suspects) return suspects;
    this.watch?.close();
    [this.watch, this.watchedRoot] = [new FolderWatch(this.root), ino];
    // The closings fill the kernel's queue, which must have room before anything is watched again.
    await this.watch.suspects();
    return this.folders.keys();
  }

  private lookAgain(folder: string): void {
    const known = this.folders.get(folder);
    if (!known) return;
    this.watch?.add(folder);
    if (changeTime(`${this.root}/${folder}`) === known.stamp) return;
    const fresh = this.read(folder).contents;
    if (isDeepStrictEqual(fresh, known.contents)) return;
    this.needsWalk = true;
    // The folders below were sifted without it.
    if (fresh.hasOwnRules && !known.contents.hasOwnRules) this.forget();
  }

  private rulesAbove(folder: string): IgnoreRules {
    if (folder === '.') return this.outerRules();
    const parent = posix.dirname(folder);
    const rules = this.rulesAbove(parent);
    return this.folders.get(parent)?.contents.hasOwnRules ? withIgnoreFile(rules, join(this.root, parent)) : rules;
  }

  private noteIgnoreFile(absolute: string): void {
    if (!this.ignoreFiles.has(absolute)) this.ignoreFiles.set(absolute, hashOf(absolute));
  }

  private read(folder: string): Folder {
    const absolute = join(this.root, folder);
    this.watch?.add(folder);
    const stamp = stampOf(absolute);
    let contents: Contents;
    try {
      contents = this.sift(absolute, readFolder(absolute, folder), this.rulesAbove(folder));
    } catch (error) {
      if (folder === '.') throw error;
      contents = { names: [], warning: `Could not list a folder: ${reportError(error).message}` };
    }
    if (!isDeepStrictEqual(contents.ignored, this.folders.get(folder)?.contents.ignored)) this.hidden = undefined;
    this.folders.set(folder, { stamp, contents });
    this.hasNews ||= stamp >= 0;
    return { stamp, contents };
  }

  private sift(absolute: string, entries: ReturnType<typeof readFolder>, inherited: IgnoreRules): Contents {
    const contents: Contents = { names: [] };
    if (absolute !== this.root && isEnvironment(entries)) return contents;
    if (entries.some(({ name }) => name === '.gitignore')) {
      contents.hasOwnRules = true;
      this.noteIgnoreFile(join(absolute, '.gitignore'));
    }
    const rules = contents.hasOwnRules ? withIgnoreFile(inherited, absolute) : inherited;
    for (const entry of entries.filter(({ name }) => !isNeverListed(name))) {
      const path = join(absolute, entry.name);
      if (isIgnored(rules, path, entry.isDirectory())) contents.ignored = pushed(contents.ignored, entry.name);
      else if (!isFolderLink(entry, path)) contents.names.push(entry.isDirectory() ? `${entry.name}/` : entry.name);
      if (entry.isSymbolicLink()) contents.links = pushed(contents.links, entry.name);
    }
    return contents;
  }

  /** Goes through every folder, and reads those that are new. */
  private async walk(signal: AbortSignal | undefined): Promise<void> {
    for (const up of ancestors(this.root))
      for (const name of ['.gitignore', '.git/info/exclude']) this.noteIgnoreFile(join(up, name));
    const reached: typeof this.folders = new Map();
    const pending = new Set(['.']);
    for (const folder of pending) {
      if (!this.folders.has(folder)) await yieldIfBusy(signal);
      const known = this.folders.get(folder) ?? this.read(folder);
      reached.set(folder, known);
      for (const name of known.contents.names) if (name.endsWith('/')) pending.add(below(folder, name.slice(0, -1)));
    }
    [this.folders, this.collected, this.needsWalk, this.hasNews] = [reached, undefined, false, true];
    this.revision = crypto.randomUUID();
  }

  private collect(): Collected {
    if (this.collected) return this.collected;
    const all: Collected = { files: [], ignored: [], warnings: [] };
    const visit = (folder: string): void => {
      const { names = [], ignored = [], warning } = this.folders.get(folder)?.contents ?? {};
      for (const name of names) {
        if (name.endsWith('/')) visit(below(folder, name.slice(0, -1)));
        else all.files.push(below(folder, name));
      }
      for (const name of ignored) all.ignored.push(below(folder, name));
      if (warning) all.warnings.push(warning);
    };
    visit('.');
    this.collected = all;
    return all;
  }

  private async findHidden(): Promise<void> {
    const stamps = new Map(indexFile(this.root).map((path) => [path, stampOf(path)]));
    const ignored = new Set(this.collect().ignored);
    const isHidden = (path: string): boolean => ignored.has(path) || (path !== '.' && isHidden(posix.dirname(path)));
    const isThere = (path: string): boolean => {
      const absolute = join(this.root, path);
      stamps.set(dirname(absolute), stamps.get(dirname(absolute)) ?? stampOf(dirname(absolute)));
      return orElse(() => lstatSync(absolute).isFile(), false);
    };
    const tracked = ignored.size > 0 ? [...(await trackedFiles(this.root))] : [];
    const paths = tracked.filter((path) => isHidden(path) && !isNeverListed(path) && isThere(path));
    if (!isDeepStrictEqual(paths, this.hidden?.paths)) this.revision = crypto.randomUUID();
    this.hidden = { paths, stamps: [...stamps] };
    this.hasNews = true;
  }
}

function pushed(list: string[] | undefined = [], name: string): string[] {
  list.push(name);
  return list;
}

/** A survey that starts from the stored one, in a process that keeps listings. */
export function openSurvey(root: string): Survey {
  const keeping = howListingsAreKept();
  return new Survey(root, keeping === 'in memory' ? undefined : readCacheFile(root, CACHE), keeping);
}
