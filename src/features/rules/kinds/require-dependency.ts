import { posix } from 'node:path';
import * as z from 'zod';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { isManifest, type Manifests } from '../../inventory/dependencies.ts';
import { type Dependency, packageMatcher, RUNTIMES } from '../../inventory/dependency.ts';
import { isWithinRange, toSemver } from '../../inventory/versions.ts';
import { type Kind, listOf, type Run, type Settings, text } from '../kind.ts';
import { placeOf, readManifests } from '../manifests.ts';
import { joined } from '../wording.ts';

const ranges = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const schema = z
  .union([text, ranges, listOf(z.union([text, ranges]))], { error: 'expected names, or a map of name to range' })
  .describe('Names, or a map of name to range. node, python, go and java mean the declared runtime.');
type Value = z.infer<typeof schema>;

/** An empty range accepts any version. */
function requirementsOf(value: Value): { name: string; range: string }[] {
  return [value].flat().flatMap((entry) => {
    if (typeof entry !== 'string') {
      return Object.entries(entry).map(([name, range]) => ({ name, range: String(range ?? '') }));
    }
    // As in a requirements file: "fastapi>=0.110".
    const start = entry.search(/[<>=~^!]/);
    return start > 0 ? { name: entry.slice(0, start).trim(), range: entry.slice(start) } : { name: entry, range: '' };
  });
}

function checkRanges(entries: Dependency[], range: string, run: Run): void {
  const verdicts = entries.map((entry) => isWithinRange(entry, range));
  for (const [index, { name, version, file, line, group }] of entries.entries()) {
    if (!run.isInScope(file) || group === 'peer') continue;
    // A bare name in an extra, or "workspace:*", defers to the entry that does give a version.
    const defers = verdicts.includes(true) && (version === '' || verdicts[index] === undefined);
    if (verdicts[index] === true || defers) continue;
    if (verdicts[index] === undefined) {
      run.skip({
        file,
        reason: `Line ${line} gives no version of ${name} to compare with ${range} (${run.rule.id}).`,
      });
    } else {
      const declared = version ? `${name} ${version}` : `${name} has no version, so it`;
      run.report({
        ...placeOf({ file, line }, run),
        issue: `${declared} allows versions outside the required ${range}.`,
        offence: name,
      });
    }
  }
}

/** Without `in`, any manifest will do. With it, each outermost folder of manifests must have the entry. */
function homesOf(rule: Settings, manifests: readonly string[]): string[] {
  const folders = new Set(manifests.map((path) => posix.dirname(path)));
  if (!rule.in || folders.size === 0 || folders.has('.')) return ['.'];
  return [...folders].filter((folder) => !foldersAbove(folder).some((above) => folders.has(above)));
}

function checkRequired(value: Value, found: Manifests, run: Run): void {
  const isBelow = (home: string, path: string): boolean => foldersAbove(path).includes(home);
  const reviewed = found.manifests.filter((path) => run.isInScope(path));
  const homes = homesOf(run.rule, found.manifests).filter(
    (home) => run.coversRule || reviewed.some((path) => isBelow(home, path)),
  );
  for (const { name, range } of requirementsOf(value)) {
    const isRuntime = Object.hasOwn(RUNTIMES, name.toLowerCase());
    const entries = (isRuntime ? found.runtimes : found.dependencies).filter(packageMatcher([name]));
    if (range !== '') checkRanges(entries, range, run);

    // The entry may well be in a manifest that could not be read, and that one is reported.
    const lacking = homes.filter((home) => ![...entries, ...found.skipped].some(({ file }) => isBelow(home, file)));
    const subject = `${isRuntime ? 'runtime' : 'dependency'} ${name} ${range}`.trim();
    for (const home of lacking) {
      const issue = `No manifest${home === '.' ? '' : ` in ${home}`} declares the required ${subject}.`;
      run.reportAtRule(issue);
    }
  }
}

export const requireDependency: Kind<Value> = {
  value: schema,
  isMetLater: true,
  describe(value, _rule, place) {
    const wanted = requirementsOf(value).map(({ name, range }) => `${name} ${range}`.trim());
    return `Manifests in ${place} must declare ${joined(wanted, 'and')}`;
  },
  fault(value) {
    const requirements = requirementsOf(value);
    const suggestion = 'Write a name and a quoted range, such as node: ">=20".';
    if (requirements.length === 0) return { problem: 'require-dependency names no package.', suggestion };
    const invalid = requirements.find(({ range }) => !toSemver(range));
    return invalid && { problem: `"${invalid.range}" is not a range of versions.`, suggestion };
  },
  concerns: (_value, path) => isManifest(path),
  async check(value, run) {
    const found = await readManifests(run, 'all');
    if (found) checkRequired(value, found, run);
  },
};
