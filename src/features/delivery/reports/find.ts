import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { type Control, yieldIfBusy } from '../../../core/async.ts';
import { skip } from '../../../core/scope.ts';
import { isNeverListed, listFiles, readFolder } from '../../../core/workspace/listing.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { isTestData, languageOfFile } from '../../../languages/index.ts';
import { type Survey, surveyProject } from '../../commands/survey.ts';

export interface Report {
  kind: 'junit' | 'cobertura' | 'lcov';
  file: TextFile;
  /** The source file that changed after the report was written. */
  outdatedBy?: string;
}

/** A project's reports, and the packages that they must speak for. */
export interface Reports {
  root: string;
  survey: Survey;
  all: Report[];
}

const DEEPEST = 6;
const OTHER_CODE =
  /\.(rs|rb|php|cs|kts?|swift|scala|exs?|dart|sql|vue|svelte|cc|cpp|hpp)$|(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt|go\.mod|Cargo\.toml|pom\.xml)$/;
/** The pages of a coverage report have scripts, which are written after its data. */
const REPORT_PAGES =
  /(^|\/)(lcov-report|htmlcov|playwright-report)\/|^coverage\/|(^|\/)coverage\/(.*\.(html|css)|(prettify|sorter|block-navigation)\.js|coverage-\w+\.json|clover\.xml)$/;
/** Files that were written together have times this close. */
const SAME_MOMENT_MS = 1000;

function kindOf({ text }: TextFile): Report['kind'] | undefined {
  const head = text.slice(0, 2000);
  const root = /<([a-z]+)[\s>/][^>]*/i.exec(head);
  if (root?.[1]?.startsWith('testsuite')) return 'junit';
  if (root?.[1] === 'coverage' && root[0].includes('line-rate')) return 'cobertura';
  return /^SF:/m.test(head) ? 'lcov' : undefined;
}

/** Reports are nearly always ignored by git, so this looks where a listing of the project does not. */
async function* candidates(
  workspace: Workspace,
  folder: string,
  depth: number,
  control: Control,
): AsyncGenerator<string> {
  await yieldIfBusy(control.signal);
  const absolute = workspace.locate(folder);
  if (depth > DEEPEST || existsSync(`${absolute}/pyvenv.cfg`)) return;
  for (const entry of readFolder(absolute, folder)) {
    const path = posix.join(folder, entry.name);
    if (entry.isFile() && /\.(xml|info|lcov)$/i.test(path) && !isTestData(path)) yield path;
    if (!entry.isDirectory() || isNeverListed(entry.name)) continue;
    try {
      yield* candidates(workspace, path, depth + 1, control);
    } catch (error) {
      skip(path, error);
    }
  }
}

/** The files that may be reports, to judge by their names. */
export async function reportCandidates(workspace: Workspace, control: Control): Promise<string[]> {
  const paths: string[] = [];
  for await (const path of candidates(workspace, '.', 1, control)) paths.push(path);
  return paths;
}

async function newestCode(workspace: Workspace, control: Control): Promise<{ path: string; time: number }> {
  let newest = { path: '', time: 0 };
  for (const path of await listFiles(workspace, '.', control)) {
    if (!(languageOfFile(path) || OTHER_CODE.test(path)) || REPORT_PAGES.test(path)) continue;
    try {
      const time = workspace.stat(path)?.mtimeMs ?? 0;
      if (time > newest.time) newest = { path, time };
    } catch (error) {
      skip(path, error);
    }
  }
  return newest;
}

/** The project's test and coverage reports, known by their content. */
export async function findReports(workspace: Workspace, control: Control): Promise<Reports> {
  const code = await newestCode(workspace, control);
  const reports: Report[] = [];
  for (const path of await reportCandidates(workspace, control)) {
    try {
      const file = workspace.read(path, 'readBytes');
      const kind = kindOf(file);
      const isOld = (workspace.stat(path)?.mtimeMs ?? 0) + SAME_MOMENT_MS < code.time;
      if (kind) reports.push({ kind, file, outdatedBy: isOld ? code.path : undefined });
    } catch (error) {
      const { reason } = skip(path, error);
      if (path.endsWith('.xml')) control.warn?.(reason);
    }
  }
  return { root: workspace.root, survey: await surveyProject(workspace, { signal: control.signal }), all: reports };
}

/** Whether a test run wrote a file, so that it is no source and no change. */
export function isReportFile({ all }: Pick<Reports, 'all'>, path: string): boolean {
  return REPORT_PAGES.test(path) || all.some(({ file }) => file.path === path);
}
