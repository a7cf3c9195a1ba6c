import { mapConcurrently } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { type CheckResult, readInScope, type Scope, type Skipped, skip } from '../../core/scope.ts';
import { Analysis, languageInScope } from './analysis.ts';
import { toFindings } from './findings.ts';
import type { Detection, FileReport, Reviewer } from './reviewer.ts';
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

async function runReviewer(reviewer: Reviewer, files: readonly string[], scope: Scope): Promise<PracticesResult> {
  const analysis = new Analysis(reviewer, scope);
  const skipped: Skipped[] = [];
  const inOrder = await mapConcurrently(files, (path) => reportOrSkip(analysis, path, skipped), scope, FILES_AT_ONCE);
  const reports = new Map(files.flatMap((path, index) => (inOrder[index] ? [[path, inOrder[index]] as const] : [])));

  const detections = new Map<string, Detection[]>([...reports].map(([path, report]) => [path, [...report.detections]]));
  // A file that is only consulted is not part of this review, so its failure is not either.
  const across = await reviewer.acrossFiles?.(reports, (path) => reportOrSkip(analysis, path, []), scope);
  for (const { file, ...detection } of across ?? []) detections.get(file)?.push(detection);
  await analysis.save();

  const findings = [...detections].flatMap(([path, found]) =>
    toFindings(reviewer.name, path, found, () => readInScope(scope, path).text),
  );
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
