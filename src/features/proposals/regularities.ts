import { posix } from 'node:path';
import { groupBy, plural } from '../../core/strings.ts';
import { commonFolder } from '../../core/workspace/project-files.ts';
import { languageOfFile } from '../../languages/index.ts';
import type { Edge, ImportGraph } from '../inventory/imports/graph.ts';
import type { ProjectLayout } from '../inventory/layout.ts';
import type { Technology } from '../inventory/technologies.ts';
import { technologiesImported } from '../inventory/usage.ts';
import { compact, globOf, namesOf, placeName, ruleId, sourceGlob } from '../prose/draft.ts';
import { roles } from '../prose/tables.ts';
import { CONVENTIONS } from '../rules/kinds/file-names.ts';
import type { Rule } from '../rules/schema.ts';

/** Fewer cases than this are chance, not a regularity. */
const FEWEST_IMPORTERS = 3;
const FEWEST_FILES = 10;

/** The folders whose subfolders are the project's main parts: where the code of each top folder first branches. */
function sourceRoots({ sources }: ProjectLayout): string[] {
  const tops = groupBy(
    sources.filter((path) => path.includes('/')),
    (path) => path.split('/')[0],
  );
  return [...new Set(['.', ...[...tops.values()].map(commonFolder)])];
}

function partOf(root: string, path: string): string | undefined {
  const prefix = root === '.' ? '' : `${root}/`;
  const end = path.indexOf('/', prefix.length);
  return path.startsWith(prefix) && end > 0 ? path.slice(0, end) : undefined;
}

/** A part that others rely on, and that relies on none of them. */
function oneWayImports(root: string, edges: readonly Edge[]): Rule[] {
  const crossings = edges
    .flatMap(({ from, targets }) =>
      targets.map((target) => ({ file: from, from: partOf(root, from), to: partOf(root, target) })),
    )
    .filter(({ from, to }) => from && to && from !== to);
  const pairs = new Set(crossings.map(({ from, to }) => `${from}\0${to}`));
  return [...groupBy(crossings, ({ to }) => to ?? '')].flatMap(([part, incoming]) => {
    const users = [...groupBy(incoming, ({ from }) => from ?? '')]
      .map(([user, imports]) => ({ user, files: new Set(imports.map(({ file }) => file)).size }))
      .filter(({ user, files }) => files >= FEWEST_IMPORTERS && !pairs.has(`${part}\0${user}`));
    if (users.length === 0) return [];
    const count = plural(
      users.reduce((sum, { files }) => sum + files, 0),
      'file',
    );
    const message = `${part} is imported by ${count} in ${users.map(({ user }) => user).join(', ')}, and imports nothing from there.`;
    return {
      id: ruleId(placeName(part), 'stays below'),
      in: globOf(part),
      'forbid-import': compact(users.map(({ user }) => globOf(user))),
      message,
    };
  });
}

/** A database, a broker or the like that only one part of the code talks to. */
function confinement(technology: Technology, files: readonly string[], layout: ProjectLayout): Rule[] {
  const folder = commonFolder(files);
  const inside = layout.sources.filter((path) => path.startsWith(`${folder}/`)).length;
  const siblings = layout.sources.filter((path) => path.startsWith(`${folder.split('/')[0]}/`)).length;
  if (
    files.length < FEWEST_IMPORTERS ||
    folder === '.' ||
    inside * 2 > siblings ||
    !roles()[technology.category] ||
    technology.category.endsWith('framework')
  )
    return [];
  const rule = {
    id: ruleId(technology.name, 'only in', placeName(folder)),
    in: globOf(folder.split('/')[0] ?? folder),
    except: [globOf(folder), '**/{test,tests,__tests__}/**', '**/*.{test,spec}.*'],
    'forbid-import': compact(namesOf(technology, 'imports', layout)),
  };
  return [{ ...rule, message: `All ${files.length} files that import ${technology.name} are in ${folder}.` }];
}

function fileNames(root: string, layout: ProjectLayout): Rule[] {
  const stems = layout.sources
    .filter((path) => path.startsWith(`${root}/`) && /\.[cm]?[jt]sx?$/.test(path))
    .map((path) => posix.basename(path).split('.')[0] ?? '');
  // A name of one word fits several conventions, and shows none.
  const telling = stems.filter((stem) => /[a-z\d][-_A-Z]/.test(stem));
  const [style] = [...CONVENTIONS].find(([, [shape]]) => stems.every((stem) => shape.test(stem))) ?? [];
  const glob = sourceGlob(layout, root, ['javascript', 'typescript']);
  if (!style || !glob || telling.length < FEWEST_FILES) return [];
  const message = `All ${stems.length} source files in ${root} have ${style} names.`;
  return [{ id: ruleId(placeName(root), 'file names'), in: glob, 'file-names': style, message }];
}

/** The product's files that import each known technology. */
function importersByTechnology(graph: ImportGraph, { sources }: ProjectLayout): Map<Technology, string[]> {
  const uses = sources.flatMap((file) =>
    technologiesImported(graph.importsOf(file)).map((technology) => ({ technology, file })),
  );
  return new Map(
    [...groupBy(uses, ({ technology }) => technology)].map(([technology, found]) => [
      technology,
      found.map(({ file }) => file),
    ]),
  );
}

/** Rules that the code seems to follow already. Each `message` gives the count behind it. */
export function regularities(graph: ImportGraph, layout: ProjectLayout): Rule[] {
  const edges = layout.sources
    .flatMap((path) => graph.importsOf(path))
    .filter(({ targets }) => targets.some(languageOfFile));
  // Go's compiler refuses cycles itself.
  const importers = new Set(edges.map(({ from }) => from).filter((path) => languageOfFile(path) !== 'go')).size;
  const message = `${plural(importers, 'file imports', 'files import')} others of the project, with no cycle.`;
  const roots = sourceRoots(layout);
  return [
    ...(importers >= FEWEST_FILES
      ? [{ id: 'no-import-cycles', 'no-cycles': true, typeImports: 'ignore', message } as const]
      : []),
    ...roots.flatMap((root) => oneWayImports(root, edges)),
    ...[...importersByTechnology(graph, layout)].flatMap(([technology, files]) =>
      confinement(technology, files, layout),
    ),
    ...roots.flatMap((root) => fileNames(root, layout)),
  ];
}
