import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { perObject } from '../../../core/async.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import type { ProjectLayout } from '../../inventory/layout.ts';
import type { ProseSource } from '../../prose/sources.ts';
import { globs } from '../../rules/globs.ts';
import { names } from './tables.ts';

/** The repository that a source's words are held against. */
export interface Grounds {
  layout: ProjectLayout;
  project: ProjectFiles;
  source: ProseSource;
  /** As `scriptsOf` gives them. */
  scripts: () => ReadonlySet<string>;
}

const byName = perObject((project: ProjectFiles) => {
  const paths = new Map<string, string[]>();
  for (const path of [...project.files, ...project.folders])
    paths.set(posix.basename(path), [...(paths.get(posix.basename(path)) ?? []), path].slice(0, 50));
  return paths;
});

const globTester = perObject(({ files }: ProjectFiles): ((glob: string) => boolean) => {
  const paths = [...files];
  return memoize((glob: string) => paths.some(globs(glob)));
});
export const matchesAny = (glob: string, project: ProjectFiles): boolean => globTester(project)(glob);

function globNamed(written: string, { project, source: { home } }: Grounds): string | undefined {
  const candidates = written.includes('/')
    ? [posix.join(home, written), written, `**/${written}`]
    : [posix.join(home, '**', written)];
  return /\w/.test(written) ? candidates.find((glob) => matchesAny(glob, project)) : undefined;
}

/** The glob for a path as a document writes it, if the project has such files. Its end will do, as in `utils/io.py`. */
export function pathNamed(text: string, grounds: Grounds): string | undefined {
  const { project, source, layout } = grounds;
  const written = text.replace(/<[\w-]+>|\{\w+\}/g, '*').replace(/^\.?\/|\/$|\/\.\.\.$/g, '');
  if (!/^[\w.*[(][\w./*@{},[\]()+$-]*$/.test(written) || written.startsWith('..')) return undefined;
  if (/[*{]/.test(written)) return globNamed(written, grounds);
  const exact = [posix.join(source.home, written), written].find(
    (path) => project.files.has(path) || project.folders.has(path),
  );
  const isInHome = (path: string): boolean => source.home === '.' || path.startsWith(`${source.home}/`);
  const namesakes = /[/.]/.test(text) ? (byName(project).get(posix.basename(written)) ?? []) : [];
  const [first, second] = exact ? [exact] : namesakes.filter((path) => path.endsWith(`/${written}`) && isInHome(path));
  const path = second
    ? posix.join(source.home, '**', written)
    : (first ?? (/^\w+(\.\w+)+$/.test(written) && layout.place(written)));
  if (!path) return /^\.\w+(\.\w+)?$/.test(written) ? globNamed(`*${written}`, grounds) : undefined;
  const literal = path.replace(/[()[\]]/g, '\\$&');
  return project.files.has(first ?? path) ? literal : `${literal}/**`;
}

/** Those globs of a list in `names.yaml` that the project has files for. */
export function filesOfSort(sort: string, { project }: Grounds): string[] {
  return names().files[sort]?.filter((glob) => matchesAny(glob, project)) ?? [];
}

export const testFiles = (grounds: Grounds): string[] => filesOfSort('tests', grounds);
