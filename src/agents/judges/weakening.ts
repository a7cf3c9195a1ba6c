import { resolve } from 'node:path';
import { loadConfig } from '../../core/config.ts';
import type { Scope } from '../../core/scope.ts';
import { isProtectedName } from '../../core/workspace/protected-paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Changes } from '../../features/review/project/changes.ts';
import type { RuleChanges } from '../../features/review/project/rule-changes.ts';
import type { Suppression } from '../../features/review/project/suppression.ts';
import { findSuppressions } from '../../features/review/project/suppressions.ts';
import { describeError } from './case.ts';

/** An edit to a client's settings or to git's hooks can turn the guard off, whether or not the file is in the project. */
export function touchedSettings(workspace: Workspace, paths: readonly string[]): Suppression[] {
  const files = paths.map((path) => resolve(workspace.root, path));
  return [...new Set(files)]
    .filter((file) => isProtectedName(workspace.root, file))
    .map((file) => ({
      kind: 'config',
      file: workspace.name(file),
      description: "Changes a file that sets a client's permissions or hooks, or git's",
    }));
}

/** What changes do to quieten the review. A comment in a file that is not reviewed quietens nothing. */
export async function weakeningsOf(scope: Scope, changes: Changes, rules: RuleChanges): Promise<Suppression[]> {
  const reviewed = new Set(scope.files);
  return (await findSuppressions(scope, changes, rules)).filter(
    ({ kind, file }) => kind !== 'ignore' || reviewed.has(file),
  );
}

export function configFault(workspace: Workspace): string | undefined {
  try {
    loadConfig(workspace);
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

/** How changes break a config that was sound, which would leave all later work unchecked. */
export async function brokenConfig({ after, before }: Changes): Promise<string | undefined> {
  const fault = configFault(after);
  return fault && !configFault(await before()) ? fault : undefined;
}
