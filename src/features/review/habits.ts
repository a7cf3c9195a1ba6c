import { extname } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { loadConfig } from '../../core/config.ts';
import type { Finding } from '../../core/finding.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { entryOf, namesOf } from './rule-names.ts';

/** So many uses in a project are a convention, which one place cannot leave alone. */
const FEWEST_FOR_CONVENTION = 2;
const FEWEST_FILES = 3;
/** Each search reads the project. There are fewer rules than this, but any number of undefined names. */
const MOST_SEARCHES = 100;
/** More minor findings of one rule than this are shown as one. */
const MOST_SHOWN = 5;

/** It reads the whole project, so that a finding is as severe in a review of one file as in a review of all. */
async function reaches(
  fewest: number,
  countIn: (text: string) => number,
  like: Finding,
  scope: Scope,
): Promise<boolean> {
  const extension = extname(like.file ?? '');
  let count = 0;
  for (const path of scope.isPasted ? [] : new Set([...scope.files, ...(await projectFiles(scope)).files])) {
    if (path.endsWith(extension)) count += countIn(textOf(scope, path));
    if (count >= fewest) return true;
  }
  return false;
}

/** Whether a text only ever takes members of a name or calls it, and so never binds it. */
function usesUnbound(text: string, name: string): boolean {
  if (!text.includes(name) || text.includes('import *')) return false;
  const word = escapeRegExp(name);
  const binds = new RegExp(
    `\\b(def|class|import|as|for) [\\w, ]{0,200}\\b${word}\\b|[(,\\n]\\s{0,40}${word} ?([=,)]|:.*[=,)])`,
  );
  return new RegExp(`(?<![\\w.])${word}[.(]`).test(text) && !binds.test(text);
}

function isConvention(finding: Finding, scope: Scope): Promise<boolean> | false {
  const { habit, policy } = entryOf(finding) ?? {};
  const name = undefinedName(finding);
  // A name that many modules use and none defines is put there by a plugin loader or by `gettext.install`.
  if (name) return reaches(FEWEST_FILES + 1, (text) => Number(usesUnbound(text, name)), finding, scope);
  if (policy) return reaches(FEWEST_FILES, (text) => Number(new RegExp(policy).test(text)), finding, scope);
  if (typeof habit !== 'string') return false;
  return reaches(FEWEST_FOR_CONVENTION, (text) => text.match(new RegExp(habit, 'g'))?.length ?? 0, finding, scope);
}

function undefinedName({ rule, issue }: Finding): string | undefined {
  return rule === 'undefined-name' ? /`(\w+)`/.exec(issue)?.[1] : undefined;
}

/** What the whole project does, such as keeping naive UTC, is no mistake at any one place. */
export async function playDownHabits(findings: Finding[], scope: Scope): Promise<Finding[]> {
  const loud = findings.filter(({ severity }) => severity !== 'nice-to-have');
  const groups = [...groupBy(loud, (finding) => `${finding.rule} ${undefinedName(finding)}`).values()];
  const usual = new Set<Finding>();
  for (const same of groups.sort((a, b) => b.length - a.length).slice(0, MOST_SEARCHES)) {
    if (same[0] && (await isConvention(same[0], scope))) for (const finding of same) usual.add(finding);
  }
  return findings.map((finding) => (usual.has(finding) ? { ...finding, severity: 'nice-to-have' } : finding));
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
