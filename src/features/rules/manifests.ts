import { posix } from 'node:path';
import { readInScope } from '../../core/scope.ts';
import { Lines, type Range } from '../../core/syntax/lines.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import { isTestData } from '../../languages/index.ts';
import { isManifest, loadManifests, type Manifests } from '../inventory/dependencies.ts';
import { type Dependency, isForDevelopment } from '../inventory/dependency.ts';
import { governs, isExcepted } from './globs.ts';
import type { Run, Settings } from './kind.ts';

/** The manifests that a rule selects. If `in` selects only code, they are the nearest ones above that code. */
function manifestsOf(rule: Settings, files: ReadonlySet<string>): string[] {
  const all = [...files].filter(isManifest);
  const selected = all.filter((path) => governs(rule, path));
  if (selected.length > 0 || !rule.in) return selected;
  const homes = new Set(all.map(posix.dirname));
  const code = [...files].filter((path) => governs(rule, path));
  const owners = new Set(code.map((path) => foldersAbove(path).find((folder) => homes.has(folder))));
  return all.filter((path) => owners.has(posix.dirname(path)) && !isExcepted(rule, path));
}

const linesOf = perFile(({ text }) => new Lines(text));

export function placeOf({ file, line }: Pick<Dependency, 'file' | 'line'>, { scope }: Run): Range & { file: string } {
  return { file, ...linesOf(readInScope(scope, file)).lineRange(line) };
}

/** The manifests of a rule, or only those in scope. Nothing, if the review has neither one nor the rule in it. */
export async function readManifests(run: Run, which: 'all' | 'inScope'): Promise<Manifests | undefined> {
  if (!run.coversRule && !run.scope.files.some(isManifest)) return undefined;
  const selected = manifestsOf(run.rule, run.project.files);
  const found = await loadManifests(run.scope, which === 'all' ? selected : selected.filter(run.isInScope));
  run.examined(found.manifests);
  // Nothing can be said of a manifest that does not parse, unless it is meant as a test's input or a template.
  for (const { file, reason } of found.skipped)
    run.skip({
      file,
      reason,
      ...(run.isInScope(file) &&
        !isTestData(file) &&
        !/\{\{|(^|\/)(fixtures|templates?)\//.test(file) && { failed: true }),
    });
  return found;
}

/** The entries in scope of a rule's manifests and its `group`. */
export async function entriesOf(run: Run): Promise<Dependency[]> {
  const { group } = run.rule;
  return ((await readManifests(run, 'inScope'))?.dependencies ?? []).filter(
    // Go lists what its dependencies need as well, and the team cannot remove those entries.
    (entry) =>
      entry.group !== 'indirect' &&
      run.isInScope(entry.file) &&
      (!group || isForDevelopment(entry) === (group === 'dev')),
  );
}
