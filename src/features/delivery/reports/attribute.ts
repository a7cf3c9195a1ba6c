import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { QUOTED } from '../../../core/syntax/blank.ts';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import type { Survey } from '../../commands/survey.ts';
import { isProductFile } from '../../inventory/layout.ts';
import { holdsTests, liesIn, packagesAbove, testedPackages, toolchainOf } from '../../inventory/packages.ts';
import { fileLocator } from '../failures/locate.ts';
import type { TestReport } from './parse.ts';

/** The folder of the package that a report lies in. */
const homeOf = ({ packages }: Survey, report: string): string => packagesAbove(packages, report)[0]?.folder ?? '.';

/** Gives the function that finds the file which a report names. Two packages may well both say `src/index.js`. */
export function sourceLocator(survey: Survey, root: string): (report: string, named: string) => string | undefined {
  const locate = fileLocator(root, [...survey.files]);
  const locatorIn = memoize((home: string) =>
    fileLocator(
      root,
      [...survey.files].filter((path) => liesIn(home, path)),
    ),
  );
  const home = memoize((report: string) => homeOf(survey, report));
  return (report, named) => {
    const path = named.replaceAll('\\', '/');
    if (/^(\/|\w:)/.test(path)) return locate(path);
    const near = foldersAbove(report).map((folder) => posix.join(folder, path));
    return near.find((each) => survey.files.has(each)) ?? locatorIn(home(report))(path);
  };
}

/** The paths that a name in a report may stand for: `tests.test_cart.TestTotal` is a module, or a class in one. */
function spellingsOf(origin: string): string[] {
  if (!/^[\w.-]+$/.test(origin) || /\.([cm]?[jt]sx?|py)$/.test(origin)) return [origin];
  const parts = origin.split('.');
  const modules = [parts, parts.slice(0, -1), parts.slice(0, -2)].map((kept) => `${kept.join('/')}.py`);
  return [...modules, `${parts.join('/')}.java`, `${parts.join('/')}.kt`];
}

/** Whether a file declares one of these tests or groups. It is how a report that names no files is matched. */
function declaresAny(text: string, titles: ReadonlySet<string>): boolean {
  const quoted = (text.match(new RegExp(`${QUOTED.source}|\`[^\`\n]*\``, 'g')) ?? []).map((each) => each.slice(1, -1));
  return [...quoted, ...(text.match(/\b[Tt]est\w+/g) ?? [])].some((title) => titles.has(title));
}

interface Parsed extends TestReport {
  path: string;
}

/** The test files, or whole packages, of which the reports show no run. */
export function withoutEvidence(survey: Survey, root: string, reports: readonly Parsed[]): string[] {
  const locate = sourceLocator(survey, root);
  const tested = testedPackages(survey.packages);
  const read = reports.map(({ path, origins, titles, passed }) => {
    const files = origins.flatMap(spellingsOf).flatMap((named) => locate(path, named) ?? []);
    return {
      home: homeOf(survey, path),
      files: new Set(files),
      titles: new Set(files.length > 0 ? [] : titles),
      passed,
    };
  });
  const named = new Set(read.flatMap(({ files }) => [...files]));
  return tested.flatMap(({ folder, toolchain, tests }) => {
    const unnamed = read.filter(({ home, files, passed }) => files.size === 0 && passed > 0 && liesIn(home, folder));
    const hasRun = (path: string): boolean =>
      named.has(path) || unnamed.some(({ titles }) => declaresAny(survey.text(path), titles));
    const missing = tests.filter((path) => !hasRun(path));
    const isOwn = ({ home }: { home: string }): boolean => home === folder || tested.length === 1;
    // Cargo and CTest report targets, not files.
    const tellsFiles = missing.length < tests.length && toolchain !== 'c' && toolchain !== 'cargo';
    if (tellsFiles) return missing.filter((path) => holdsTests(path, survey.text(path)));
    return missing.length < tests.length || unnamed.some(isOwn)
      ? []
      : [`the tests in ${folder} (${toolchain}), such as ${tests[0]}`];
  });
}

/** The folders of the packages that have tests and code of their own, none of which is among the measured files. */
export function withoutCoverage({ packages, files }: Survey, measured: readonly string[]): string[] {
  const tested = testedPackages(packages);
  if (tested.length < 2) return [];
  const ownerOf = (path: string): unknown => packagesAbove(packages, path, toolchainOf(path))[0];
  const covered = new Set(measured.map(ownerOf));
  const withCode = new Set(
    [...files].filter((path) => toolchainOf(path) && isProductFile(path) && !/\.config\./.test(path)).map(ownerOf),
  );
  return tested.filter((each) => withCode.has(each) && !covered.has(each)).map(({ folder }) => folder);
}
