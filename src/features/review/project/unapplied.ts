import { loadConfig } from '../../../core/config.ts';
import type { Scope } from '../../../core/scope.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import { importLanguageOf } from '../../../languages/index.ts';
import { FOREIGN_FOLDER } from '../../decisions/discover.ts';
import { warnOfIdleBlocks } from '../../rules/idle-blocks.ts';
import { loadRules, RULES_FOLDER, ruleFiles } from '../../rules/load.ts';
import { warnOfMistypedPaths } from '../../rules/mistyped.ts';
import { isUnder } from './select.ts';

const isForeign = (path: string): boolean => path.split('/').some((name) => FOREIGN_FOLDER.test(name));

/** The folders below the root that have a `.bylaw` of their own, outermost ones only. */
export async function nestedProjects(scope: Scope): Promise<{ applied: string[]; others: string[] }> {
  const { projects, exclude } = loadConfig(scope.workspace);
  const { folders } = await projectFiles(scope);
  const all = [...folders].flatMap((folder) => /^(.+)\/\.bylaw$/.exec(folder)?.[1] ?? []);
  const isApplied = pathMatcher(projects);
  const applied = all.filter(isApplied);
  const outermost = all.filter((folder) => !applied.some((outer) => folder.startsWith(`${outer}/`)));
  const isExcluded = pathMatcher(exclude);
  return {
    applied: outermost.filter(isApplied),
    others: outermost.filter((folder) => !isApplied(folder) && !isExcluded(folder) && !isForeign(folder)),
  };
}

/** Says which of the rules that the reviewed files hold, or fall under, the review does not apply, and why. */
export async function warnOfUnappliedRules(scope: Scope): Promise<void> {
  const { workspace, files, signal } = scope;
  const { applied, others } = await nestedProjects(scope);
  for (const folder of others.filter((other) => files.some((path) => isUnder([other], path)))) {
    if ((await loadRules(workspace.within(folder), { signal })).rules.length > 0)
      scope.warn?.(
        `${folder} is a project of its own, and its rules are left out. To apply them, list it under "projects" in .bylaw/config.yaml.`,
      );
  }
  const nested = [...applied, ...others];
  const own = files.filter(
    (path) =>
      !importLanguageOf(path) &&
      !(nested.length > 0 && isUnder(nested, path)) &&
      (path.startsWith(RULES_FOLDER) || !isForeign(path)),
  );
  if (own.length === 0) return;

  const read = new Set(ruleFiles(workspace));
  for (const path of own.filter(
    (path) => path.startsWith(RULES_FOLDER) && !read.has(path) && !/\/(\.|readme)[^/]*$/i.test(path),
  ))
    scope.warn?.(`${path} is not read for rules, since its name does not end in .yaml.`);
  const { rules } = await loadRules(workspace, { signal });
  warnOfIdleBlocks(
    own.filter((path) => !/template/i.test(path)),
    rules,
    scope,
  );
  const reviewed = new Set(files);
  await warnOfMistypedPaths(
    rules.filter(({ file, state }) => state !== 'off' && reviewed.has(file)),
    scope,
  );
}
