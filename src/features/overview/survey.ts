import { posix } from 'node:path';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { type Control, lazy, yieldIfBusy } from '../../core/async.ts';
import { percent } from '../../core/counting.ts';
import { type Scope, skip } from '../../core/scope.ts';
import { compareText, groupBy } from '../../core/strings.ts';
import { isGenerated } from '../../core/syntax/generated.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isTestData, isTestFile, LANGUAGES, languageOfFile } from '../../languages/index.ts';
import { wholeProject } from '../compliance/bylaws.ts';
import { type ImportGraph, loadImportGraph } from '../inventory/imports/graph.ts';
import { isProductFile } from '../inventory/layout.ts';
import { table } from './tables.ts';

export const ROLES = ['product', 'tests', 'support'] as const;
export type Role = (typeof ROLES)[number];

export interface SourceFile {
  path: string;
  language: string;
  /** Those that are not blank. */
  lines: number;
  role: Role;
  isGenerated: boolean;
}

/** What every analysis starts from. It lives for one request. */
export interface Survey {
  scope: Scope;
  /** Every file but the input of tests, and what the config excludes. */
  files: string[];
  sources: SourceFile[];
  /** The manifest of each folder that is a package. */
  packages: ReadonlyMap<string, string>;
  imports(): Promise<ImportGraph>;
  /** Nothing, and a warning, for a file that cannot be read. */
  read(path: string): TextFile | undefined;
}

const MOST_WARNINGS = 10;
const PACKAGE_MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.py|requirements\.(txt|in)|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|[^/]+\.csproj)$/;
/** Their packages may have any name, that of test data too. */
const JAVA_TESTS = /(^|\/)src\/test\/(java|kotlin)\//;
const TEST_FOLDER = /(^|\/)\w+-tests?\//;
const TOOLING =
  /(^|\/)(\.[^/]+|setup\.py|noxfile\.py|[^/]+\.(config|stories)\.[^/]+|[^/]+-env\.d\.ts|[^/]+\.(ba)?sh)$|(^|\/)alembic\//;

const languageTable = table('languages', z.record(z.string(), z.array(z.string())));
const otherLanguages = lazy(
  () => new Map(Object.entries(languageTable()).flatMap(([name, all]) => all.map((each) => [`.${each}`, name]))),
);

function languageTitleOf(path: string): string | undefined {
  const language = languageOfFile(path);
  return language ? LANGUAGES[language].title : otherLanguages().get(posix.extname(path).toLowerCase());
}

export function roleOf(path: string): Role {
  // Java's packages have names such as com/example/demo, which say nothing of their role.
  const place = path.replace(/(^|\/)(src\/main)\/.*/, '$1$2/');
  if (isTestFile(place) || TEST_FOLDER.test(place)) return 'tests';
  return isProductFile(place) && !TOOLING.test(place) ? 'product' : 'support';
}

const contentFacts = perFile(({ path, text }: TextFile) => ({
  lines: text.match(/\S[^\r\n]*/g)?.length ?? 0,
  isGenerated: isGenerated(path, text),
}));

/** `only` holds the globs or folders to keep to, if not the whole project. */
export async function surveyProject(
  workspace: Workspace,
  { signal, warn }: Control,
  only: readonly string[] = [],
): Promise<Survey> {
  const scope = await wholeProject(workspace, { signal, warn });
  const isWanted = pathMatcher(only.map((glob) => (glob.startsWith('*.') ? `**/${glob}` : glob)));
  const files = scope.files.filter(
    (path) => (!isTestData(path) || JAVA_TESTS.test(path)) && (only.length === 0 || isWanted(path)),
  );
  const unreadable = new Set<string>();
  const read = (path: string): TextFile | undefined => {
    try {
      return unreadable.has(path) ? undefined : workspace.read(path);
    } catch (error) {
      const { reason } = skip(path, error);
      unreadable.add(path);
      if (unreadable.size <= MOST_WARNINGS) warn?.(`${path} is left out of the analysis. ${reason}`);
      return undefined;
    }
  };

  const sources: SourceFile[] = [];
  for (const path of files) {
    await yieldIfBusy(signal);
    const language = languageTitleOf(path);
    const file = language && read(path);
    if (file) sources.push({ path, language, role: roleOf(path), ...contentFacts(file) });
  }
  // In a project that is nothing but scripts or examples, those are the product.
  if (!sources.some(({ role }) => role === 'product'))
    for (const source of sources) if (source.role === 'support') source.role = 'product';

  const manifests = files.filter(
    (path) => PACKAGE_MANIFEST.test(path) && isProductFile(path) && roleOf(path) !== 'tests',
  );
  // Of two manifests in one folder, the later counts.
  manifests.sort((a, b) => Number(/\.(txt|py)$/.test(b)) - Number(/\.(txt|py)$/.test(a)));
  const packages = new Map(manifests.map((path) => [posix.dirname(path), path]));
  return { scope, files, sources, packages, read, imports: lazy(() => loadImportGraph(scope)) };
}

/** The folder of the package that holds a path, or the root. */
export function packageOf({ packages }: Survey, path: string): string {
  return foldersAbove(path).find((folder) => packages.has(folder)) ?? '.';
}

/** The files, but for each `requirements.txt` that is made from a `requirements.in` and so lists indirect packages too. */
export function withoutCompiledRequirements({ files }: Survey): string[] {
  const compiled = new Set(
    files.filter((path) => /requirements.*\.in$/.test(path)).map((path) => path.replace(/in$/, 'txt')),
  );
  return files.filter((path) => !compiled.has(path));
}

/** The product's code that people wrote. */
export function writtenCode({ sources }: Survey): SourceFile[] {
  return sources.filter(({ role, isGenerated }) => role === 'product' && !isGenerated);
}

export const languageSchema = z.object({
  name: z.string(),
  files: z.int(),
  lines: z.int().describe('Those that are not blank.'),
  percent: z.number(),
});

/** The largest first. Generated code counts only where there is no other. */
export function languagesOf(all: readonly SourceFile[]): z.output<typeof languageSchema>[] {
  const written = all.filter(({ isGenerated }) => !isGenerated);
  const sources = written.length > 0 ? written : all;
  const total = sumBy(sources, ({ lines }) => lines);
  return [...groupBy(sources, ({ language }) => language)]
    .map(([name, own]) => {
      const lines = sumBy(own, (source) => source.lines);
      return { name, files: own.length, lines, percent: percent(lines, total) ?? 0 };
    })
    .sort((a, b) => b.lines - a.lines || compareText(a.name, b.name));
}
