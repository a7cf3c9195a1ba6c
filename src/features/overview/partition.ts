import { posix } from 'node:path';
import { compareText, groupBy } from '../../core/strings.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import type { SourceFile, Survey } from './survey.ts';

/** A folder, with the files below it that no deeper part has. */
export interface Part {
  path: string;
  sources: SourceFile[];
}

/** About as many as one diagram can show. */
const MOST_PARTS = 40;
/** A folder is worth opening while it holds more than this share of the product's files. */
const LARGEST_SHARE = 1 / 6;
/** In a project of this many files or fewer, every folder of the product is a module. */
const SMALL_PROJECT = 40;

function productFiles({ sources }: Part): number {
  return sources.filter(({ role }) => role === 'product').length;
}

/** The deepest folder that holds all of a part, short of the inside of a package or of a folder of tests. */
function narrowed(part: Part, packages: Survey['packages']): Part {
  if (packages.has(part.path) || productFiles(part) === 0) return part;
  const [only, ...others] = childrenOf(part);
  return only && others.length === 0 && only.path !== part.path ? narrowed(only, packages) : part;
}

/** A part's own files, and those of each folder in it. */
function childrenOf({ path, sources }: Part): Part[] {
  const start = path === '.' ? 0 : path.length + 1;
  const childOf = (source: SourceFile): string => {
    const end = source.path.indexOf('/', start);
    return end < 0 ? path : source.path.slice(0, end);
  };
  return [...groupBy(sources, childOf)].map(([child, own]) => ({ path: child, sources: own }));
}

/** Divides the code into modules: every package is at least one, and the largest folders are opened first. */
export function partition({ sources, packages }: Survey): Part[] {
  const whole: Part = { path: '.', sources };
  const total = productFiles(whole);
  const abovePackages = new Set(['.', ...[...packages.keys()].flatMap(foldersAbove)]);
  const closed: Part[] = [];
  const open = [{ part: whole, size: total }];

  for (let next = open.pop(); next; next = open.pop()) {
    const { part, size } = next;
    const children = childrenOf(part);
    const isLarge = size > (total > SMALL_PROJECT ? total * LARGEST_SHARE : 0);
    const fits = closed.length + open.length + children.length <= MOST_PARTS;
    if (!abovePackages.has(part.path) && size <= total / 2 && !(isLarge && fits)) {
      closed.push(part);
      continue;
    }
    for (const child of children) {
      if (child.sources.every(({ path }) => posix.dirname(path) === child.path)) closed.push(child);
      else open.push({ part: narrowed(child, packages), size: productFiles(child) });
    }
    open.sort((a, b) => a.size - b.size);
  }
  return closed.sort((a, b) => compareText(a.path, b.path));
}
