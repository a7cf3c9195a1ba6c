import { extname } from 'node:path';
import { loadConfig } from '../../core/config.ts';
import type { Finding } from '../../core/finding.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { entryOf, namesOf } from './rule-names.ts';

/** So many uses in a project are a convention, which one place cannot leave alone. */
const FEWEST_FOR_CONVENTION = 2;
/** More minor findings of one rule than this are shown as one. */
const MOST_SHOWN = 5;

/** It reads the whole project, so that a finding is as severe in a review of one file as in a review of all. */
async function isConvention(pattern: string, extension: string, scope: Scope): Promise<boolean> {
  let count = 0;
  for (const path of scope.isPasted ? [] : new Set([...scope.files, ...(await projectFiles(scope)).files])) {
    if (path.endsWith(extension)) count += textOf(scope, path).match(new RegExp(pattern, 'g'))?.length ?? 0;
    if (count >= FEWEST_FOR_CONVENTION) return true;
  }
  return false;
}

/** What the whole project does, such as keeping naive UTC, is no mistake at any one place. */
export async function playDownHabits(findings: Finding[], scope: Scope): Promise<Finding[]> {
  const conventions = new Set<string>();
  for (const [rule, [first]] of groupBy(findings, (finding) => finding.rule)) {
    const habit = first && entryOf(first)?.habit;
    if (typeof habit === 'string' && (await isConvention(habit, extname(first?.file ?? ''), scope)))
      conventions.add(rule);
  }
  return findings.map((finding) =>
    conventions.has(finding.rule) ? { ...finding, severity: 'nice-to-have' } : finding,
  );
}

/** Leaves out style, and shows each habit once with its count. A rule that the config names is asked for in full. */
export function withoutNoise(findings: readonly Finding[], workspace: Workspace): Finding[] {
  const { rules, overrides } = loadConfig(workspace);
  const asked = new Set(
    [rules, ...overrides.map((section) => section.rules)].flatMap(Object.keys).map((name) => name.toLowerCase()),
  );
  const minor = findings.filter(
    (finding) => finding.severity === 'nice-to-have' && !namesOf(finding).some((name) => asked.has(name)),
  );
  const style = minor.filter((finding) => entryOf(finding)?.style);
  const replaced = new Map<Finding, Finding[]>(style.map((finding) => [finding, []]));
  const habits = groupBy(
    minor.filter((finding) => entryOf(finding)?.habit),
    ({ rule, practice }) => `${rule} ${practice}`,
  );
  for (const all of habits.values()) {
    const [first] = all;
    if (!first || all.length <= MOST_SHOWN) continue;
    const files = plural(new Set(all.map(({ file }) => file)).size, 'file');
    for (const finding of all) replaced.set(finding, []);
    replaced.set(first, [
      { ...first, issue: `${first.issue} This is a habit here: ${plural(all.length, 'place')} in ${files}.` },
    ]);
  }
  return findings.flatMap((finding) => replaced.get(finding) ?? finding);
}
