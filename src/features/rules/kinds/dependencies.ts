import { posix } from 'node:path';
import { yieldIfBusy } from '../../../core/async.ts';
import { readInScope } from '../../../core/scope.ts';
import { Lines, type Range } from '../../../core/syntax/lines.ts';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { perFile } from '../../../core/workspace/text-file.ts';
import { isManifest, loadManifests, type Manifests } from '../../inventory/dependencies.ts';
import { type Dependency, packageMatcher, RUNTIMES } from '../../inventory/dependency.ts';
import { isWithinRange } from '../../inventory/versions.ts';
import type { Evaluation } from '../evaluation.ts';
import { atLine, type LoadedRule } from '../rule.ts';
import { type Rule, requirementsOf } from '../schema.ts';
import { governs, isExcepted, splitNegated } from '../selection.ts';

/** The manifests that a rule selects. If `in` selects only code, they are the nearest ones above that code. */
function manifestsOf(rule: Rule, all: readonly string[], files: ReadonlySet<string>): string[] {
  const selected = all.filter((path) => governs(rule, path));
  if (selected.length > 0 || !rule.in) return selected;
  const homes = new Set(all.map(posix.dirname));
  const code = [...files].filter((path) => governs(rule, path));
  const owners = new Set(code.map((path) => foldersAbove(path).find((folder) => homes.has(folder))));
  return all.filter((path) => owners.has(posix.dirname(path)) && !isExcepted(rule, path));
}

const linesOf = perFile(({ text }) => new Lines(text));

function placeOf({ file, line }: Pick<Dependency, 'file' | 'line'>, { scope }: Evaluation): Range & { file: string } {
  return { file, ...linesOf(readInScope(scope, file)).lineRange(line) };
}

function checkForbidden(rule: LoadedRule, { dependencies }: Manifests, evaluation: Evaluation): void {
  const [isForbidden, isAllowed] = splitNegated(rule.definition['forbid-dependency']).map(packageMatcher);
  // Go lists what its dependencies need as well, and the team cannot remove those entries.
  for (const entry of dependencies.filter(({ group, file }) => group !== 'indirect' && evaluation.inScope.has(file))) {
    if (!isForbidden?.(entry) || isAllowed?.(entry)) continue;
    evaluation.report(rule, { ...placeOf(entry, evaluation), issue: `The dependency ${entry.name} is forbidden.` });
  }
}

function checkRanges(rule: LoadedRule, entries: Dependency[], range: string, evaluation: Evaluation): void {
  const verdicts = entries.map((entry) => isWithinRange(entry, range));
  for (const [index, { name, version, file, line, group }] of entries.entries()) {
    if (!evaluation.inScope.has(file) || group === 'peer') continue;
    // A bare name in an extra, or "workspace:*", defers to the entry that does give a version.
    const defers = verdicts.includes(true) && (version === '' || verdicts[index] === undefined);
    if (verdicts[index] === true || defers) continue;
    if (verdicts[index] === undefined) {
      evaluation.skip({
        file,
        reason: `Line ${line} gives no version of ${name} to compare with ${range} (${rule.definition.id}).`,
      });
    } else {
      const declared = version ? `${name} ${version}` : `${name} has no version, so it`;
      evaluation.report(rule, {
        ...placeOf({ file, line }, evaluation),
        issue: `${declared} allows versions outside the required ${range}.`,
      });
    }
  }
}

/** Without `in`, any manifest will do. With it, each outermost folder of manifests must have the entry. */
function homesOf(rule: Rule, manifests: readonly string[]): string[] {
  const folders = new Set(manifests.map((path) => posix.dirname(path)));
  if (!rule.in || folders.size === 0 || folders.has('.')) return ['.'];
  return [...folders].filter((folder) => !foldersAbove(folder).some((above) => folders.has(above)));
}

function checkRequired(rule: LoadedRule, found: Manifests, evaluation: Evaluation): void {
  const isBelow = (home: string, path: string): boolean => foldersAbove(path).includes(home);
  const reviewed = found.manifests.filter((path) => evaluation.inScope.has(path));
  const homes = homesOf(rule.definition, found.manifests).filter(
    (home) => evaluation.coversRule(rule) || reviewed.some((path) => isBelow(home, path)),
  );
  for (const { name, range } of requirementsOf(rule.definition)) {
    const isRuntime = Object.hasOwn(RUNTIMES, name.toLowerCase());
    const entries = (isRuntime ? found.runtimes : found.dependencies).filter(packageMatcher([name]));
    if (range !== '') checkRanges(rule, entries, range, evaluation);

    // The entry may well be in a manifest that could not be read, and that one is reported.
    const lacking = homes.filter((home) => ![...entries, ...found.skipped].some(({ file }) => isBelow(home, file)));
    const subject = `${isRuntime ? 'runtime' : 'dependency'} ${name} ${range}`.trim();
    for (const home of lacking) {
      const issue = `No manifest${home === '.' ? '' : ` in ${home}`} declares the required ${subject}.`;
      evaluation.report(rule, { ...atLine(rule.file, rule.line), issue });
    }
  }
}

export async function checkDependencyRules(rules: LoadedRule[], evaluation: Evaluation): Promise<void> {
  const { scope, project } = evaluation;
  const touchesManifest = scope.files.some(isManifest);
  const asked = rules.filter((rule) => touchesManifest || evaluation.coversRule(rule));
  const all = asked.length > 0 ? [...project.files].filter(isManifest) : [];
  for (const rule of asked) {
    await yieldIfBusy(scope.signal);
    const forbids = rule.definition['forbid-dependency'] !== undefined;
    const selected = manifestsOf(rule.definition, all, project.files);
    const found = await loadManifests(
      scope,
      forbids ? selected.filter((path) => evaluation.inScope.has(path)) : selected,
    );
    for (const path of found.manifests) evaluation.examined.add(path);
    for (const skipped of found.skipped) evaluation.skip(skipped);
    (forbids ? checkForbidden : checkRequired)(rule, found, evaluation);
  }
}
