import { posix } from 'node:path';
import type { Control } from '../../core/async.ts';
import { textOf } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { foldersAbove, type ProjectFiles, projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isTestData } from '../../languages/index.ts';
import { holdsTests, type Package, packagesOf } from '../inventory/packages.ts';
import { loadScripts, type Script } from '../inventory/scripts.ts';

/** What a project's commands are read against. */
export interface Survey extends ProjectFiles {
  packages: Package[];
  /** By the folder of their file. */
  scripts: ReadonlyMap<string, Script[]>;
  /** A file's text, or none if it is missing or cannot be read. */
  text(...path: string[]): string;
  /** The nearest file with one of these names, in a folder or above it. */
  nearest(folder: string, ...names: string[]): string | undefined;
}

const FEW_TESTS = 5;

export async function surveyProject(workspace: Workspace, { signal, warn }: Control): Promise<Survey> {
  const project = await projectFiles({ workspace, signal });
  const { files } = project;
  const own = [...files].filter((path) => !isTestData(path) && !/\{\{|(^|\/)(fixtures|templates?)\//.test(path));
  const text: Survey['text'] = (...path) =>
    files.has(posix.join(...path)) ? textOf({ workspace, files: [] }, posix.join(...path)) : '';
  // Where there are few, a helper that is named like a test would be taken for a suite.
  const checked = (tests: string[]): string[] =>
    tests.length > FEW_TESTS ? tests : tests.filter((path) => holdsTests(path, text(path)));
  return {
    ...project,
    packages: packagesOf(project).map((each) => ({ ...each, tests: checked(each.tests) })),
    scripts: groupBy(loadScripts(workspace, own, warn), ({ file }) => posix.dirname(file)),
    text,
    nearest: (folder, ...names) =>
      foldersAbove(posix.join(folder, '_'))
        .flatMap((up) => names.map((name) => posix.join(up, name)))
        .find((path) => files.has(path)),
  };
}

const LOCK_FILES: Record<string, string> = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};

export function packageManager(survey: Survey, folder: string): string {
  for (const up of foldersAbove(posix.join(folder, '_'))) {
    const declared = /"packageManager"\s*:\s*"(npm|pnpm|yarn|bun)@/.exec(survey.text(up, 'package.json'))?.[1];
    const locked = Object.entries(LOCK_FILES).find(([name]) => survey.files.has(posix.join(up, name)))?.[1];
    if (declared ?? locked) return declared ?? locked ?? 'npm';
  }
  return 'npm';
}

/** What puts a Python program into the package's environment, such as `uv run`. */
export function pythonLauncher(survey: Survey, folder: string): string[] {
  const lock = survey.nearest(folder, 'uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock');
  const tool = lock
    ? posix.basename(lock, '.lock').replace('Pipfile', 'pipenv')
    : /^\[tool\.(uv|poetry)[\].]/m.exec(survey.text(folder, 'pyproject.toml'))?.[1];
  return tool ? [tool, 'run'] : [];
}
