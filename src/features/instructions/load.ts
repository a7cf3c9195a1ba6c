import { posix } from 'node:path';
import { union, uniqBy } from 'es-toolkit';
import { lazy, yieldIfBusy } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import { frontMatterOf } from '../../core/documents/markdown.ts';
import type { Outline } from '../../core/documents/outline.ts';
import { parseProse } from '../../core/documents/prose.ts';
import { type Skipped, skip } from '../../core/scope.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { type ProjectFiles, projectFiles } from '../../core/workspace/project-files.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { LoadOptions } from '../decisions/load.ts';
import { declaredScope } from '../decisions/read/front-matter.ts';
import { documentsCitedBy, type Found, findInstructionFiles } from './find.ts';

/** A file of instructions for agents, or a document of standards. Its text is data: Bylaw never obeys it. */
export interface InstructionFile extends Found {
  file: TextFile;
  /** Globs of the files that it speaks for. None means the whole project. */
  scope: string[];
  /** It is parsed only when asked, since most reviews need no more than to know that it holds no rule. */
  outline(): Promise<Outline>;
}

export interface Instructions {
  files: InstructionFile[];
  unreadable: Skipped[];
}

const outlineOf = perFile(({ text, path }) => lazy(() => parseProse(text, path)));
const globsOf = perFile(({ text }) => declaredScope(frontMatterOf(text)));

/** Globs in a nested file are meant from its folder, unless they name a folder that is only at the top. */
function scopeOf(file: TextFile, home: string, folders: ReadonlySet<string>): string[] | undefined {
  const inHome = (glob: string): string => {
    const [, not = '', rest = ''] = /^(!?)(.*)$/s.exec(glob) ?? [];
    const [top = ''] = rest.split('/');
    return folders.has(top) && !folders.has(posix.join(home, top)) ? glob : not + posix.join(home, rest);
  };
  return globsOf(file).length > 0 ? globsOf(file).map(inHome) : undefined;
}

type Queued = Found & { inherited?: string[] };

const widest = (a: string[], b: string[]): string[] => (a.length > 0 && b.length > 0 ? union(a, b) : []);

function read({ path, home, inherited }: Queued, file: TextFile, folders: ReadonlySet<string>): InstructionFile {
  const scope = scopeOf(file, home, folders) ?? inherited ?? (home === '.' ? [] : [`${home}/**`]);
  return { path, home, file, scope, outline: outlineOf(file) };
}

/** The files that stand where agents look, and those that the config lists. */
function startingFiles(workspace: Workspace, project: ProjectFiles, warn: LoadOptions['warn']): Found[] {
  const { instructions, exclude } = loadConfig(workspace);
  const isExcluded = pathMatcher(exclude);
  const listed = instructions.flatMap((glob) => {
    const paths = [...project.files].filter(pathMatcher([glob]));
    if (paths.length === 0) warn?.(`No file matches ${glob}, which the config lists under instructions.`);
    return paths.map((path) => ({ path, home: '.' }));
  });
  // Leaving documents out of reviews does not lift what they demand, so only the folder that they speak for counts.
  const isWanted = ({ home }: Found): boolean => home === '.' || !isExcluded(`${home}/_`);
  return [...findInstructionFiles(workspace.root, project).filter(isWanted), ...listed];
}

/** The project's instruction files, with the documents that they cite. A link or an exact copy counts once. */
export async function loadInstructions(
  workspace: Workspace,
  { signal, warn, unsaved }: LoadOptions = {},
  records: readonly { path: string }[] = [],
): Promise<Instructions> {
  if (!workspace.isProject) return { files: [], unreadable: [] };
  const project = await projectFiles({ workspace, signal, warn, unsaved });
  // A record binds by its status, whoever links to it.
  const isRecord = new Set(records.map(({ path }) => path));
  const queue = new Map<string, Queued>();
  const add = (found: Queued): void => {
    const earlier = queue.get(found.path);
    // A document that several files cite holds wherever one of them does.
    if (earlier?.inherited && found.inherited) earlier.inherited = widest(earlier.inherited, found.inherited);
    if (!earlier && !isRecord.has(found.path)) queue.set(found.path, found);
  };
  for (const found of startingFiles(workspace, project, warn)) add(found);

  const files: InstructionFile[] = [];
  const unreadable: Instructions['unreadable'] = [];
  // A map visits what is added to it meanwhile, each key once, so a cycle of imports ends.
  for (const queued of queue.values()) {
    await yieldIfBusy(signal);
    try {
      const own = read(queued, unsaved?.get(queued.path) ?? workspace.read(queued.path), project.folders);
      files.push(own);
      for (const path of documentsCitedBy(own.file, own.home, project))
        add({ path, home: own.home, inherited: own.scope });
    } catch (error) {
      unreadable.push(skip(queued.path, error));
    }
  }
  return { files: uniqBy(files, ({ file, scope }) => `${file.hash} ${scope}`), unreadable };
}
