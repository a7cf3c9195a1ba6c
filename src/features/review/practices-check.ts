import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { mapConcurrently } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import { BATCHED_CONCURRENCY } from '../../core/jobs/batch.ts';
import { type CheckResult, readInScope, type Scope, type Skipped, skip } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { isGenerated } from '../../core/syntax/generated.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { changeTime } from '../../core/workspace/stamps.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { checksFact } from '../../languages/facts/built-in.ts';
import { factsOf, languageInScope, type Plan, sourceOf, withFacts } from '../../languages/facts/reader.ts';
import { checksOf } from '../../languages/index.ts';
import type { Source } from '../../languages/language.ts';
import type { Detection, FactOf, FileReport, Reviewer } from '../../languages/reviewer.ts';
import { copiedLibraries } from './copies.ts';
import { toFindings } from './findings.ts';
import { playDownHabits } from './habits.ts';

interface PracticesResult extends CheckResult {
  reports: Map<string, FileReport>;
}

/** The files that one language's checks cover. */
interface Group {
  table: string;
  files: readonly string[];
  reviewer: Reviewer;
  settingsOf(path: string): unknown;
  isCopy(path: string): boolean;
}

/** What was edited last is what the cache lacks, and an analyser can start on it while the other files are read. */
function newestFirst(files: readonly string[], { workspace }: Scope): string[] {
  return files
    .map((path) => ({ path, time: changeTime(resolve(workspace.root, path)) }))
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}

async function groupsOf(scope: Scope): Promise<Group[]> {
  const groups: Group[] = [];
  const isCopy = copiedLibraries(scope);
  for (const [checks, files] of groupBy(scope.files, (path) => checksOf(languageInScope(scope, path)))) {
    const reviewer = (await checks?.reviewer?.()) ?? {};
    const settingsOf = reviewer.settings?.(scope) ?? (() => null);
    if (checks) groups.push({ table: checks.table, files, reviewer, settingsOf, isCopy });
  }
  return groups;
}

function reasonToSkip(source: Source, { reasonToDecline }: Reviewer): string | undefined {
  const isOthers = !source.isPasted && isGenerated(source.path, source.text);
  return reasonToDecline?.(source) ?? (isOthers ? 'is vendored or generated' : undefined);
}

function planOf(groups: readonly Group[]): Plan {
  const groupOf = new Map(groups.flatMap((group) => group.files.map((path) => [path, group])));
  return (file) => {
    const group = groupOf.get(file.path);
    const isWanted = group && !group.isCopy(file.path) && !reasonToSkip(file, group.reviewer);
    return isWanted ? [[checksFact, group.settingsOf(file.path)]] : [];
  };
}

async function reportOn(file: TextFile, { reviewer, settingsOf, isCopy }: Group, scope: Scope): Promise<FileReport> {
  const facts = factsOf(scope);
  const { lint } = reviewer;
  const reason = await facts.remember(
    'declined',
    file,
    null,
    async () => reasonToSkip(sourceOf(scope, file), reviewer) ?? '',
  );
  const declined = (why: string): BylawError =>
    new BylawError('invalid_file', `${file.path} ${why}.`, ['Add it to "exclude" in .bylaw/config.yaml.']);
  if (reason || isCopy(file.path)) throw declined(reason || 'is a copy of a library');
  const [own, linted = []] = await Promise.all([
    facts.get(checksFact, file, settingsOf(file.path)),
    lint && facts.remember('lint', file, null, () => lint(sourceOf(scope, file))),
  ]);
  const parses = !linted.some(({ rule }) => rule === 'syntax-error');
  const excuse = !parses && !scope.isPasted && reviewer.reasonNotToParse?.(file.path, scope);
  if (excuse) throw declined(excuse);
  return parses ? { ...own, detections: [...linted, ...own.detections] } : { detections: linted };
}

function factsIn(scope: Scope): FactOf {
  const facts = factsOf(scope);
  return async (fact, path) => {
    try {
      return await facts.get(fact, readInScope(scope, path), null);
    } catch (error) {
      // A file that is only consulted is not part of this review, so its failure is not either.
      skip(path, error);
      return undefined;
    }
  };
}

async function runGroup(group: Group, scope: Scope): Promise<PracticesResult> {
  const skipped: Skipped[] = [];
  const complete = (path: string, detections: readonly Detection[]): Finding[] =>
    toFindings(group.table, path, detections, () => readInScope(scope, path).text);
  const results = new Map<string, { path: string; report: FileReport; findings: Finding[] }>();
  const sieve = group.reviewer.sieve?.(scope, factsIn(scope));
  const examine = async (path: string): Promise<void> => {
    let file: TextFile | undefined;
    try {
      file = readInScope(scope, path);
      const report = await reportOn(file, group, scope);
      results.set(path, {
        path,
        report,
        findings: complete(path, (await sieve?.(path, report.detections)) ?? report.detections),
      });
    } catch (error) {
      // To decline a file is not to fail on it.
      const wasDeclined = error instanceof BylawError && error.type === 'invalid_file';
      skipped.push(skip(path, error, file !== undefined && !wasDeclined));
    }
  };
  await mapConcurrently(newestFirst(group.files, scope), examine, scope, BATCHED_CONCURRENCY);
  const done = group.files.flatMap((path) => results.get(path) ?? []);
  const reports = new Map(done.map(({ path, report }) => [path, report]));

  const across = await group.reviewer.acrossFiles?.(reports, factsIn(scope), scope);
  for (const [path, found] of groupBy(across ?? [], ({ file }) => file))
    results.get(path)?.findings.push(...complete(path, found));
  const findings = await playDownHabits(
    done.flatMap((result) => result.findings),
    scope,
  );
  return { findings, examined: [...reports.keys()], skipped, reports };
}

/** The built-in rules of each language. */
export function checkPractices(outer: Scope): Promise<PracticesResult> {
  return withFacts(outer, (scope) => factsOf(scope).planning((announce) => runGroups(scope, announce)));
}

async function runGroups(scope: Scope, announce: (plan: Plan) => void): Promise<PracticesResult> {
  const groups = await groupsOf(scope);
  announce(planOf(groups));
  const total = groups.reduce((sum, { files }) => sum + files.length, 0);
  let done = 0;
  const progress = (): void => scope.progress?.(++done, total);
  const results = await Promise.all(groups.map((group) => runGroup(group, { ...scope, progress })));
  return {
    findings: results.flatMap(({ findings }) => findings),
    examined: results.flatMap(({ examined }) => examined),
    skipped: results.flatMap(({ skipped }) => skipped),
    reports: new Map(results.flatMap(({ reports }) => [...reports])),
  };
}

/** The files on which the built-in checks may say something new, since their settings or what they use has changed. */
export async function practicesAffectedBy(
  changed: readonly string[],
  scope: Scope,
  before: () => Promise<Scope>,
): Promise<string[]> {
  const touchesSettings = changed.some((path) => /\.(toml|cfg|ini|json)$|(^|\/)\.[^/]+$/.test(path));
  const files = touchesSettings ? [...new Set([...(await projectFiles(scope)).files, ...changed])] : changed;
  const isChanged = new Set(changed);
  const affected: string[][] = [];
  for (const group of await groupsOf({ ...scope, files })) {
    const { affectedBy, settings } = group.reviewer;
    if (!affectedBy && !(touchesSettings && settings)) continue;
    const earlier = await before();
    const oldSettingsOf = touchesSettings ? settings?.(earlier) : undefined;
    if (oldSettingsOf)
      affected.push(group.files.filter((path) => !isDeepStrictEqual(oldSettingsOf(path), group.settingsOf(path))));
    const own = group.files.filter((path) => isChanged.has(path));
    affected.push((await affectedBy?.(own, factsIn(earlier), factsIn(scope), scope)) ?? []);
  }
  return affected.flat();
}
