import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Control, yieldIfBusy } from '../async.ts';
import { BylawError, errorCode, reportError } from '../errors.ts';
import { compareText } from '../strings.ts';
import { explainFileError } from './file-errors.ts';
import { type IgnoreRules, inheritedIgnoreRules, isIgnored, withIgnoreFile } from './ignore-rules.ts';
import type { Workspace } from './workspace.ts';

export interface Entry {
  /** The project path. */
  path: string;
  isFolder: boolean;
}

interface WalkOptions extends Control {
  /** How many levels to list; 1 is the folder's own entries. */
  depth?: number;
}

/** Other people's code and tools' caches, whether or not a .gitignore names them. */
const NEVER_LISTED =
  /^(\.git|\.hg|\.svn|node_modules|__pycache__|\.venv|\.tox|\.nox|\.(mypy|pytest|ruff)_cache)$|\.bylaw-(lock|tmp)$/;

export function isNeverListed(path: string): boolean {
  return path.split('/').some((name) => NEVER_LISTED.test(name));
}

/** A folder's entries, sorted by name. */
export function readFolder(absolute: string, path: string): Dirent[] {
  try {
    return readdirSync(absolute, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  } catch (error) {
    if (errorCode(error) !== 'ENOTDIR') throw explainFileError(error, path);
    throw new BylawError('invalid_argument', `${path} is not a folder.`, ['Name the folder that holds it.']);
  }
}

/** A virtualenv or conda environment can have any name, so it is known by what it holds. */
export function isEnvironment(entries: readonly Dirent[]): boolean {
  return entries.some(({ name }) => name === 'pyvenv.cfg' || name === 'conda-meta');
}

/** Links to folders are not followed: they loop, leave the root, or repeat files. */
export function isFolderLink(entry: Dirent, absolute: string): boolean {
  return entry.isSymbolicLink() && existsSync(absolute) && statSync(absolute).isDirectory();
}

/** Everything below `folder` that belongs to the project: what .gitignore and `NEVER_LISTED` leave. */
export async function walk(workspace: Workspace, folder = '.', options: WalkOptions = {}): Promise<Entry[]> {
  const found: Entry[] = [];

  const readChild = (absolute: string, path: string): Dirent[] => {
    try {
      return readFolder(absolute, path);
    } catch (error) {
      options.warn?.(`Could not list a folder: ${reportError(error).message}`);
      return [];
    }
  };

  const visit = async (parent: string, entries: Dirent[], inherited: IgnoreRules, depth: number): Promise<void> => {
    await yieldIfBusy(options.signal);
    const prefix = parent === workspace.root ? '' : `${workspace.name(parent)}/`;
    const rules = entries.some(({ name }) => name === '.gitignore') ? withIgnoreFile(inherited, parent) : inherited;
    for (const entry of entries) {
      const absolute = join(parent, entry.name);
      const isFolder = entry.isDirectory();
      if (NEVER_LISTED.test(entry.name) || isIgnored(rules, absolute, isFolder) || isFolderLink(entry, absolute))
        continue;
      if (isFolder) await enter(absolute, prefix + entry.name, rules, depth - 1);
      else found.push({ path: prefix + entry.name, isFolder });
    }
  };

  const enter = async (absolute: string, path: string, rules: IgnoreRules, depth: number): Promise<void> => {
    const entries = readChild(absolute, path);
    if (isEnvironment(entries)) return;
    found.push({ path, isFolder: true });
    if (depth > 0) await visit(absolute, entries, rules, depth);
  };

  const start = workspace.locate(folder);
  await visit(start, readFolder(start, folder), inheritedIgnoreRules(start, workspace.root), options.depth ?? Infinity);
  return found;
}

/** The project paths of the files below `folder`. */
export async function listFiles(workspace: Workspace, folder = '.', control?: Control): Promise<string[]> {
  const entries = await walk(workspace, folder, { signal: control?.signal, warn: control?.warn });
  return entries.filter(({ isFolder }) => !isFolder).map(({ path }) => path);
}
