import { difference, omit } from 'es-toolkit';
import { mapConcurrently } from '../../../core/async.ts';
import { CONFIG_PATHS } from '../../../core/config.ts';
import { type Scope, textOf } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import { factsOf } from '../../../languages/facts/reader.ts';
import { importLanguageOf } from '../../../languages/index.ts';
import { isManifest } from '../../inventory/dependencies.ts';
import { readsOf } from '../../rules/content/check.ts';
import { evaluateRules } from '../../rules/evaluate.ts';
import type { LoadedRule } from '../../rules/rule.ts';
import { kindOf } from '../../rules/schema.ts';
import { SETTINGS_PATH } from '../../secrets/settings.ts';
import type { Check } from '../checks.ts';
import { IGNORE_MARK } from '../ignores.ts';
import { practicesAffectedBy } from '../practices-check.ts';
import { withoutBaseline } from './baseline.ts';
import { BASELINE_PATH, readBaseline } from './baseline-file.ts';
import type { Changes } from './changes.ts';
import { type RuleChanges, unmatchedRules } from './rule-changes.ts';
import { orNothing } from './suppression.ts';

/** Files that can say where an import leads. */
const SETTINGS_FILE =
  /\.(jsonc?|toml|ya?ml|cfg|work)$|(^|[/.])(config|conf)(\.[\w-]+)?\.[cm]?[jt]s$|(^|\/)webpack[^/]*$/;

/** A scope for the project as it was. It shares nothing with that of the review but its signal. */
export async function scopeBefore(
  { signal, noCache, standsAsInWhole }: Scope,
  changes: Pick<Changes, 'paths' | 'before'>,
  files: readonly string[] = changes.paths,
): Promise<Scope> {
  return { workspace: await changes.before(), files, signal, noCache, standsAsInWhole };
}

/** Whether the changed files import anything that they did not, and whether they no longer import something. */
async function importChanges(scope: Scope, changes: Changes): Promise<{ adds: boolean; drops: boolean }> {
  const importsIn = async (side: Scope): Promise<string[]> => {
    const lists = await mapConcurrently(changes.paths.filter(importLanguageOf), (path) =>
      orNothing(async () => {
        const { imports } = await factsOf(side).imports(side.workspace.read(path));
        return imports.map((written) =>
          JSON.stringify([path, omit(written, ['line', 'column', 'endLine', 'endColumn'])]),
        );
      }),
    );
    return lists.flatMap((list) => list ?? []);
  };
  const [old, now] = await Promise.all([scopeBefore(scope, changes).then(importsIn), importsIn(scope)]);
  return { adds: difference(now, old).length > 0, drops: difference(old, now).length > 0 };
}

/** The rules that follow imports, and that the edited imports can sway. */
async function relinkedRules(rules: readonly LoadedRule[], scope: Scope, changes: Changes): Promise<LoadedRule[]> {
  const following = rules.filter(({ definition }) => definition.transitive || kindOf(definition).kind.followsImports);
  if (following.length === 0) return [];
  const { adds, drops } = await importChanges(scope, changes);
  if (!adds && !drops) return [];
  // A new chain or cycle passes through a changed file, so that file would break the rule if the rule governed it.
  const passesThrough = async (rule: LoadedRule, { workspace, signal, noCache }: Scope): Promise<boolean> => {
    const everywhere = { ...rule, definition: { ...rule.definition, in: '**', within: undefined, except: undefined } };
    const side = {
      ...(workspace === scope.workspace && scope),
      workspace,
      signal,
      noCache,
      files: changes.paths.filter(importLanguageOf),
      inShard: undefined,
    };
    return (await evaluateRules([everywhere], side)).findings.length > 0;
  };
  const isSwayed = await mapConcurrently(following, async (rule) => {
    const { 'forbid-import': isChain, 'no-cycles': isCycle } = rule.definition;
    if (!(isChain || isCycle) || (await passesThrough(rule, scope))) return true;
    // What is left of a broken cycle is reported at another place.
    return isCycle && drops && passesThrough(rule, await scopeBefore(scope, changes));
  });
  return following.filter((_, index) => isSwayed[index]);
}

/** The files in which the team's rules may find something new. Only the rules that the change can sway are run. */
async function reachOfRules(scope: Scope, changes: Changes, { before, after }: RuleChanges): Promise<string[]> {
  const active = after.filter(({ state }) => state !== 'off');
  const reshapes = changes.files.some(
    ({ status, path }) => status !== 'modified' || isManifest(path) || SETTINGS_FILE.test(path),
  );
  const relinked = reshapes ? [] : await relinkedRules(active, scope, changes);
  const isNew = new Set(unmatchedRules(after, before));
  const swayed = active.filter(
    (rule) =>
      isNew.has(rule) ||
      (reshapes && !readsOf(rule) && !kindOf(rule.definition).kind.readsOneFile) ||
      relinked.includes(rule),
  );
  const lapsed = unmatchedRules(before, after);
  // Any rule can go stale when a file goes.
  const isRequoted = ({ definition }: LoadedRule): boolean => changes.paths.includes(definition.source?.path ?? '');
  // So can one whose sentence is edited, or whose exception no longer matches an import.
  const ruleFiles = active
    .filter((rule) => reshapes || isRequoted(rule) || rule.definition.exceptImports)
    .map(({ file }) => file);
  if (swayed.length === 0 && lapsed.length === 0) return ruleFiles;

  const files = [...(await projectFiles(scope)).files];
  const wide = { ...scope, files, inShard: undefined };
  const { findings, skipped, examined } = await evaluateRules(swayed, wide);
  // A comment that silenced one of these rules may now silence nothing.
  const ids = [...swayed, ...lapsed].map(({ definition }) => definition.id);
  const namesRule = (text: string): boolean => text.includes(IGNORE_MARK) && ids.some((id) => text.includes(id));
  const commented = (lapsed.length > 0 ? files : examined).filter(
    (path) => importLanguageOf(path) && namesRule(textOf(scope, path)),
  );
  const found = [...(await withoutBaseline(wide, findings)), ...skipped.filter(({ failed }) => failed)];
  return [...ruleFiles, ...commented, ...found.flatMap(({ file }) => file ?? [])];
}

async function reachOfBaseline(changes: Changes): Promise<string[]> {
  if (!changes.paths.includes(BASELINE_PATH)) return [];
  const kept = groupBy(readBaseline(changes.after), (entry) => JSON.stringify(entry));
  const earlier = (await orNothing(async () => readBaseline(await changes.before()))) ?? [];
  return earlier.filter((entry) => !kept.get(JSON.stringify(entry))?.pop()).map(({ file }) => file);
}

/** The files, changed or not, in which a change may have caused a finding. */
export async function reachOf(
  scope: Scope,
  changes: Changes,
  rules: RuleChanges,
  checks: readonly Check[],
): Promise<string[]> {
  if (changes.paths.some((path) => [...CONFIG_PATHS, SETTINGS_PATH].includes(path)))
    return [...(await projectFiles(scope)).files];
  const runs = (check: string): boolean => checks.some(({ name }) => name === check);
  const reached = await Promise.all([
    runs('decisions') ? reachOfRules(scope, changes, rules) : [],
    runs('practices') ? practicesAffectedBy(changes.paths, scope, () => scopeBefore(scope, changes)) : [],
    reachOfBaseline(changes),
  ]);
  return reached.flat().filter((path) => scope.workspace.exists(path));
}
