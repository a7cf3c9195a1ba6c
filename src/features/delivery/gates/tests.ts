import { posix } from 'node:path';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { skip } from '../../../core/scope.ts';
import { abbreviate, plural } from '../../../core/strings.ts';
import { testedPackages } from '../../inventory/packages.ts';
import { sourceLocator, withoutCoverage, withoutEvidence } from '../reports/attribute.ts';
import type { Report, Reports } from '../reports/find.ts';
import { type Coverage, noteLine, parseCobertura, parseJUnit, parseLcov } from '../reports/parse.ts';
import { type Gate, gate } from './gate.ts';

export const assertedTestsSchema = z
  .object({ success: z.boolean(), testsRun: z.int().min(0).optional(), testsFailed: z.int().min(0).optional() })
  .describe('What you saw of the tests. It is marked as asserted: it can block, but is no evidence of success.');

export type AssertedTests = z.output<typeof assertedTestsSchema>;

export interface TestLimits {
  maxTestFailures: number;
  testSuiteRequired: readonly string[];
}

function whereTested({ survey }: Reports): string {
  const folders = [...new Set(testedPackages(survey.packages).map(({ folder }) => folder))];
  return folders.every((folder) => folder === '.') ? '' : ` of ${abbreviate(folders.join(', '), 200)}`;
}

/** Judges by the reports that are newer than the code. Without one that can be read, the gate is unknown. */
async function fromReports(
  name: Gate['name'],
  reports: readonly Report[],
  advice: string,
  judge: (fresh: Report[]) => Promise<Gate>,
): Promise<Gate> {
  const fresh = reports.filter(({ outdatedBy }) => !outdatedBy);
  const stale = reports.flatMap(({ file, outdatedBy }) =>
    outdatedBy ? `${file.path} is stale: it is older than ${outdatedBy}` : [],
  );
  if (fresh.length === 0)
    return gate(
      name,
      'unknown',
      `${stale.length > 0 ? 'Each report is older than the code.' : 'There is no report.'} ${advice}`,
      stale,
    );
  try {
    const judged = await judge(fresh);
    return { ...judged, evidence: [...judged.evidence, ...stale.slice(0, 3)] };
  } catch (error) {
    return gate(name, 'unknown', skip(name, error).reason);
  }
}

async function judgeTests(fresh: readonly Report[], { survey, root }: Reports, limits: TestLimits): Promise<Gate> {
  const parsed = await Promise.all(fresh.map(async ({ file }) => ({ ...(await parseJUnit(file)), path: file.path })));
  const failed = parsed.flatMap((report) => report.failed);
  const passed = sumBy(parsed, (report) => report.passed);
  const paths = fresh.map(({ file }) => file.path);
  const evidence = [...failed.map((name) => `failed: ${name}`), ...paths];
  const summary = `${plural(passed, 'test')} passed, ${failed.length} failed, ${sumBy(parsed, ({ skipped }) => skipped)} skipped.`;
  if (failed.length > limits.maxTestFailures) return gate('tests', 'fail', summary, evidence);
  if (passed === 0) return gate('tests', 'unknown', `No test ran. ${summary}`, evidence);
  const known = [...paths, ...parsed.flatMap(({ suites }) => suites)].join('\n').toLowerCase();
  const missing = limits.testSuiteRequired.filter((suite) => !known.includes(suite.toLowerCase()));
  if (missing.length > 0) return gate('tests', 'unknown', `No report has the suite ${missing.join(', ')}.`, evidence);
  const unreported = withoutEvidence(survey, root, parsed);
  if (unreported.length > 0)
    return gate(
      'tests',
      'unknown',
      `No current report has ${unreported[0]}${unreported.length > 1 ? `, and ${unreported.length - 1} more are missing` : ''}. ${summary}`,
      [...unreported.map((name) => `missing: ${name}`), ...evidence],
    );
  return gate('tests', 'pass', summary, evidence);
}

export function testsGate(reports: Reports, limits: TestLimits): Promise<Gate> {
  const junit = reports.all.filter(({ kind }) => kind === 'junit');
  const advice = `Pass runTests, or run the tests${whereTested(reports)} with JUnit XML output.`;
  return fromReports('tests', junit, advice, (fresh) => judgeTests(fresh, reports, limits));
}

/** The caller's word can fail a gate, but never pass one. */
export function withAssertion(measured: Gate, asserted: AssertedTests | undefined): Gate {
  if (!asserted || measured.status === 'fail') return measured;
  if (!asserted.success || (asserted.testsFailed ?? 0) > 0)
    return { ...gate('tests', 'fail', 'The caller asserted that tests failed.'), asserted: true };
  if (measured.status === 'pass') return measured;
  return {
    ...measured,
    summary: `The caller asserted that the tests passed, unverified. ${measured.summary}`,
    asserted: true,
  };
}

/** One run often writes both formats, so a line of a file counts once, and as covered if any report says so. */
async function mergedCoverage(fresh: readonly Report[], { survey, root }: Reports): Promise<Coverage> {
  const locate = sourceLocator(survey, root);
  const merged: Coverage = new Map();
  for (const { kind, file } of fresh) {
    for (const [named, lines] of kind === 'lcov' ? parseLcov(file) : await parseCobertura(file)) {
      const source = locate(file.path, named) ?? posix.join(posix.dirname(file.path), named);
      for (const [line, ran] of lines) noteLine(merged, source, line, ran);
    }
  }
  return merged;
}

export async function coverageGate(reports: Reports, required: number): Promise<Gate> {
  if (required === 0) return gate('coverage', 'pass', 'No coverage is required.');
  const advice = `Run the tests${whereTested(reports)} with lcov or Cobertura output.`;
  const measured = reports.all.filter(({ kind }) => kind !== 'junit');
  return fromReports('coverage', measured, advice, async (fresh) => {
    const coverage = await mergedCoverage(fresh, reports);
    const lines = [...coverage.values()].flatMap((own) => [...own.values()]);
    const paths = fresh.map(({ file }) => file.path);
    if (lines.length === 0) return gate('coverage', 'unknown', `The report measures no line. ${advice}`, paths);
    const share = (lines.filter(Boolean).length * 100) / lines.length;
    const summary = `${Math.floor(share * 10) / 10}% of lines are covered, and ${required}% are required.`;
    if (share < required) return gate('coverage', 'fail', summary, paths);
    const unmeasured = withoutCoverage(reports.survey, [...coverage.keys()]).join(', ');
    if (!unmeasured) return gate('coverage', 'pass', summary, paths);
    return gate(
      'coverage',
      'unknown',
      `No current report measures ${abbreviate(unmeasured, 200)}. Elsewhere ${summary}`,
      paths,
    );
  });
}

export const USUAL_COVERAGE = 80;

/** The gates on tests and on coverage, at the limits that hold unless a call sets others. */
export async function usualTestGates(reports: Reports): Promise<Gate[]> {
  return [
    await testsGate(reports, { maxTestFailures: 0, testSuiteRequired: [] }),
    await coverageGate(reports, USUAL_COVERAGE),
  ];
}
