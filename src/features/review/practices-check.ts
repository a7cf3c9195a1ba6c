import { resolve } from 'node:path';
import { mapConcurrently } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import { type CheckResult, readInScope, type Scope, type Skipped, skip } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { changeTime } from '../../core/workspace/project-files.ts';
import type { Detection, FileReport, Reviewer } from '../../languages/reviewer.ts';
import { Analysis, languageInScope } from './analysis.ts';
import { toFindings } from './findings.ts';
import { REVIEWERS, reviewerFor } from './reviewers.ts';

interface PracticesResult extends CheckResult {
  reports: Map<string, FileReport>;
}

/** Enough to fill the batches of a linter that is slow to start. */
const FILES_AT_ONCE = 500;

async function reportOrSkip(analysis: Analysis, path: string, skipped: Skipped[]): Promise<FileReport | undefined> {
  let wasRead = false;
  try {
    const report = analysis.reportOf(path);
    wasRead = true;
    return await report;
  } catch (error) {
    // A reviewer may decline a file, as when it is minified. That is not a failure.
    const wasDeclined = error instanceof BylawError && error.type === 'invalid_file';
    skipped.push(skip(path, error, wasRead && !wasDeclined));
    return undefined;
  }
}

/** What was edited last is what the cache lacks, and an analyser can start on it while the other files are read. */
function newestFirst(files: readonly string[], { workspace }: Scope): string[] {
  return files
    .map((path) => ({ path, time: changeTime(resolve(workspace.root, path)) }))
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}

async function runReviewer(reviewer: Reviewer, files: readonly string[], scope: Scope): Promise<PracticesResult> {
  const analysis = new Analysis(reviewer, scope);
  const skipped: Skipped[] = [];
  const complete = (path: string, detections: readonly Detection[]): Finding[] =>
    toFindings(reviewer.name, path, detections, () => readInScope(scope, path).text);
  const results = new Map<string, { path: string; report: FileReport; findings: Finding[] }>();
  const examine = async (path: string): Promise<void> => {
    const report = await reportOrSkip(analysis, path, skipped);
    if (report) results.set(path, { path, report, findings: complete(path, report.detections) });
  };
  await mapConcurrently(newestFirst(files, scope), examine, scope, FILES_AT_ONCE);
  const done = files.flatMap((path) => results.get(path) ?? []);
  const reports = new Map(done.map(({ path, report }) => [path, report]));

  // A file that is only consulted is not part of this review, so its failure is not either.
  const across = await reviewer.acrossFiles?.(reports, (path) => reportOrSkip(analysis, path, []), scope);
  for (const [path, found] of groupBy(across ?? [], ({ file }) => file))
    results.get(path)?.findings.push(...complete(path, found));
  await analysis.save();

  const findings = done.flatMap((result) => result.findings);
  return { findings, examined: [...reports.keys()], skipped, reports };
}

/** The built-in rules of each language. */
export async function checkPractices(scope: Scope): Promise<PracticesResult> {
  const groups = REVIEWERS.map((reviewer) => ({
    reviewer,
    files: scope.files.filter((path) => reviewerFor(languageInScope(scope, path)) === reviewer),
  })).filter(({ files }) => files.length > 0);

  const total = groups.reduce((sum, { files }) => sum + files.length, 0);
  let done = 0;
  const progress = (): void => scope.progress?.(++done, total);
  const results = await Promise.all(
    groups.map(({ reviewer, files }) => runReviewer(reviewer, files, { ...scope, progress })),
  );
  return {
    findings: results.flatMap(({ findings }) => findings),
    examined: results.flatMap(({ examined }) => examined),
    skipped: results.flatMap(({ skipped }) => skipped),
    reports: new Map(results.flatMap(({ reports }) => [...reports])),
  };
}
