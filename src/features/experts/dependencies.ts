import { memoize, uniqBy } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { shortestCycle } from '../inventory/imports/cycles.ts';
import { type Edge, loadImportGraph } from '../inventory/imports/graph.ts';
import { isProductFile } from '../inventory/layout.ts';
import { unsavedScope } from '../review/unsaved.ts';
import { listOf, quote } from './smells/detector.ts';
import type { Smell } from './smells/smell.ts';

export interface Standing {
  /** The file's place in the graph, as a sentence. */
  summary: string;
  smells: Smell[];
}

/** Such a file gathers others, so its imports say nothing of its design. */
const GATHERING = /(^|\/)(index|__init__|__main__|main|app|urls|routes|router)\.\w+$/;
/** How much more unstable than a file its dependency may be, and how many imports make that one restless. */
const INSTABILITY_GAP = 0.3;
const FEWEST_IMPORTS = 4;

/** What the import graph shows of a file, with this text in its place. Tests are not counted. */
export async function standingOf(
  workspace: Workspace,
  path: string,
  text: string,
  control: Control,
): Promise<Standing> {
  const graph = await loadImportGraph(unsavedScope(workspace, path, text, control));
  const linksOf = memoize((file: string): (Edge & { to: string })[] =>
    graph
      .importsOf(file)
      .filter(({ typeOnly }) => !typeOnly)
      .flatMap((edge) => edge.targets.filter((to) => to !== file).map((to) => ({ ...edge, to }))),
  );
  const needsOf = memoize((file: string) => uniqBy(linksOf(file), ({ to }) => to));
  const users = groupBy(
    graph.files.filter(isProductFile).flatMap((file) => needsOf(file)),
    ({ to }) => to,
  );
  const usersOf = (file: string): number => users.get(file)?.length ?? 0;
  const instability = (file: string): number => needsOf(file).length / (needsOf(file).length + usersOf(file));
  const needs = needsOf(path);
  const smell = (
    name: Smell['name'],
    { line, column, endLine, endColumn }: Edge,
    size: number,
    issue: string,
    target: string,
  ): Smell => ({
    ...{ name, subject: path, issue, target, size, line, column, endLine, endColumn },
  });

  const eager = (file: string): string[] => linksOf(file).flatMap(({ to, lazy }) => (lazy ? [] : to));
  const cycle = shortestCycle(graph.files, [path], eager);
  const intoCycle = needs.find(({ to }) => to === cycle[1]);
  const restless = needs.filter(
    ({ to }) =>
      !GATHERING.test(to) &&
      needsOf(to).length >= FEWEST_IMPORTS &&
      instability(to) - instability(path) > INSTABILITY_GAP,
  );
  const folders = [...groupBy(needs, ({ to }) => to.replace(/\/?[^/]+$/, '') || '.')].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const smells = [
    ...(intoCycle
      ? [
          smell(
            'import-cycle',
            intoCycle,
            1,
            `The file is in a cycle: ${[...cycle, path].join(' → ')}.`,
            quote(intoCycle.to),
          ),
        ]
      : []),
    ...restless.map((edge) => {
      const issue = `${plural(usersOf(path), 'file')} rest on this one, and it rests on ${quote(edge.to)}, which imports ${needsOf(edge.to).length} more and is imported by ${usersOf(edge.to)}.`;
      return smell('unstable-dependency', edge, usersOf(path), issue, quote(edge.to));
    }),
    ...needs.slice(0, 1).map((edge) => {
      const issue = `The file imports ${needs.length} of the project's files, from ${plural(folders.length, 'folder')}.`;
      return smell(
        'many-dependencies',
        edge,
        needs.length,
        issue,
        listOf(folders.slice(0, 3).map(([folder]) => quote(folder))),
      );
    }),
  ];
  return {
    summary: `It imports ${plural(needs.length, 'file')} of the project, and is imported by ${usersOf(path)}.`,
    smells: GATHERING.test(path) ? smells.filter(({ name }) => name === 'import-cycle') : smells,
  };
}
