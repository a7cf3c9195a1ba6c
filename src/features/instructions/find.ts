import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { lazy } from '../../core/async.ts';
import { linksIn, markupOf } from '../../core/documents/prose.ts';
import { readDataTable } from '../../core/package.ts';
import { foldersAbove, type ProjectFiles } from '../../core/workspace/project-files.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';

/** An instruction file, and the folder that it speaks for. */
export interface Found {
  path: string;
  home: string;
}

const table = lazy(() => {
  const { files, standards, foreign } = readDataTable('instruction-files.yaml') as Record<string, string> & {
    files: string[];
  };
  return {
    places: files.map((glob) => picomatch(glob, { dot: true, nocase: true })),
    standards: new Set(standards?.split(' ')),
    foreign: new RegExp(foreign ?? '', 'i'),
  };
});

/** Most files can be told from an instruction file by this alone. */
const POSSIBLE = /(^|\/)(\.[a-z]+(rules$|\/.*\.mdc?$)|(agents|claude|gemini|contributing)\.[a-z]+$)/i;

function placeOf(path: string): (Found & { rank: number }) | undefined {
  for (const [rank, matches] of table().places.entries()) {
    const home = foldersAbove(path).findLast((folder) => matches(posix.relative(folder, path)));
    // Below the top, `docs/agents.md` is a page about agents, and only `AGENTS.md` is for them.
    if (home !== '.' && home === posix.dirname(path) && /^[a-z]/.test(posix.basename(path))) return undefined;
    if (home !== undefined) return { path, home, rank };
  }
  return undefined;
}

/** A folder with its own `.bylaw` is another project. */
function isForeign(root: string, folder: string): boolean {
  return [folder, ...foldersAbove(folder)].some(
    (each) => each !== '.' && (table().foreign.test(posix.basename(each)) || existsSync(join(root, each, '.bylaw'))),
  );
}

const known = new WeakMap<ProjectFiles, Found[]>();

/** The files that stand where agents look for instructions: outer folders first, and sources before their copies. */
export function findInstructionFiles(root: string, project: ProjectFiles): Found[] {
  const depthOf = ({ home }: Found): number => (home === '.' ? 0 : home.split('/').length);
  const found =
    known.get(project) ??
    [...project.files]
      .flatMap((path) => (POSSIBLE.test(path) && placeOf(path)) || [])
      .filter(({ home }) => !isForeign(root, home))
      .sort((a, b) => depthOf(a) - depthOf(b) || a.rank - b.rank);
  known.set(project, found);
  return found;
}

function isStandard(path: string): boolean {
  const words = path
    .split('/')
    .slice(-2)
    .join(' ')
    .toLowerCase()
    .split(/[^a-z]+/);
  return words.some((word) => table().standards.has(word));
}

/** The project's documents that a file imports with `@path`, and the documents of standards that it links to or names. */
export function documentsCitedBy({ path, text }: TextFile, home: string, { files }: ProjectFiles): string[] {
  const prose = text.replace(/^ *(```|~~~)[\s\S]*?^ *\1/gm, '');
  const locate = (target: string): string[] => {
    const name = target.replace(/^mdc:|[#?].*/g, '').replaceAll('%20', ' ');
    const candidates = [posix.dirname(path), home, '.'].map((folder) => posix.join(folder, name));
    return candidates.filter((each) => files.has(each) && markupOf(each)).slice(0, 1);
  };
  const imports = prose.replace(/`[^`\n]*`/g, '').match(/(?<=(?:^|\s)@)[\w./-]+\.\w+/g) ?? [];
  const names = prose.match(/(?<![\w:/.-])[\w./-]{1,200}\.(?:md|rst|adoc)\b/g) ?? [];
  const linked = [...linksIn(prose).map(({ target }) => target), ...names].flatMap(locate).filter(isStandard);
  return [...new Set([...imports.flatMap(locate), ...linked])];
}
