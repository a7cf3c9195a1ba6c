import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataLines } from '../../../core/package.ts';
import { textOf } from '../../../core/scope.ts';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { importLanguageOf } from '../../../languages/index.ts';
import type { ImportGraph } from '../../inventory/imports/graph.ts';
import { isProductFile } from '../../inventory/layout.ts';
import { globs, splitNegated } from '../globs.ts';
import { atLine, type Kind, type Run, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

/** Elsewhere a file is part of the program by its folder or by the build, with no import. */
const IMPORTED_BY_FILE = ['python', 'javascript', 'typescript', 'rust'];

const isLoadedByName = lazy(() => globs(readDataLines('entry-files.txt')));

/** A test, a script, a file that a framework loads by its name, or one that a manifest above it names. */
function isEntry(path: string, { scope }: Run): boolean {
  if (!isProductFile(path) || isLoadedByName()(path) || /^#!|^if __name__ ==/m.test(textOf(scope, path))) return true;
  return foldersAbove(path).some((folder) => {
    const stem = path.slice(folder === '.' ? 0 : folder.length + 1).replace(/^src\/|\.\w+$/g, '');
    const manifests = ['package.json', 'pyproject.toml'].map(
      (name) => scope.workspace.readIfPresent(`${folder}/${name}`)?.text,
    );
    return manifests.some((text) => text?.includes(`${stem}.`) || text?.includes(`${stem.replaceAll('/', '.')}:`));
  });
}

function reachedFrom(entries: readonly string[], graph: ImportGraph, followsOnly: boolean): Set<string> {
  const reached = new Set(followsOnly ? [] : entries);
  for (const path of followsOnly ? entries : reached) {
    for (const target of graph.importsOf(path).flatMap(({ targets }) => targets))
      if (target !== path) reached.add(target);
  }
  return reached;
}

export const noOrphans: Kind<true | Texts> = {
  value: z.union([z.literal(true), texts]).describe('true, or the entry files from which every file must be reached.'),
  options: ['isolated'],
  isMetLater: true,
  describe: (value, { isolated }, place) =>
    `Each file in ${place} must be ${value === true ? 'imported by another' : `reached from ${anyOf(value)}`}${isolated ? ', or import something' : ''}`,
  readsCode: () => true,
  concerns: (_value, path) => IMPORTED_BY_FILE.includes(importLanguageOf(path) ?? ''),
  folders: (value) => (value === true ? [] : splitNegated(value)[0]),
  followsImports: true,
  async check(value, run) {
    if (run.files.length === 0) return;
    const graph = await run.graph();
    const entries = [...run.project.files].filter(value === true ? () => true : globs(value));
    await (value === true ? graph.load(entries) : graph.loadReachable(entries));
    const reached = reachedFrom(entries, graph, value === true);
    if (run.rule.isolated) await graph.load(run.files);
    run.examined(run.files);
    // Python runs a package's `__init__.py` for any of its modules.
    for (const path of run.files.filter((each) => !reached.has(each) && !each.endsWith('__init__.py'))) {
      if (run.rule.isolated && graph.importsOf(path).length > 0) continue;
      if (value !== true) run.report({ ...atLine(path), issue: `No import leads to ${path} from ${anyOf(value)}.` });
      else if (!isEntry(path, run)) run.report({ ...atLine(path), issue: `Nothing imports ${path}.` });
    }
  },
};
