import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { findAdr } from '../decisions/find.ts';
import type { NewAdr } from '../decisions/write/create.ts';
import { rulesToYaml } from '../rules/describe.ts';
import { acceptRules } from '../rules/given.ts';
import { loadBylaws } from './bylaws.ts';

/** The block of rules for a new record. A rule that is broken, or whose id is taken, would stop every review, and is refused. */
export async function newRulesYaml(
  workspace: Workspace,
  given: readonly unknown[],
  { status, supersedes = [] }: Pick<NewAdr, 'status' | 'supersedes'>,
  control: Control,
): Promise<string | undefined> {
  if (given.length === 0) return undefined;
  const rules = (await acceptRules(given, workspace, control)).map(({ definition }) => definition);
  const existing = await loadBylaws(workspace, { signal: control.signal });
  const retiring = new Set(supersedes.map((id) => findAdr(existing.adrs, id).path));
  const clash = existing.rules.find(
    ({ definition, state, file }) =>
      state !== 'off' && !retiring.has(file) && rules.some(({ id }) => id === definition.id),
  );
  if (!clash || status === 'rejected') return rulesToYaml(rules);
  throw new BylawError(
    'conflict',
    `The rule id ${clash.definition.id} is already used at ${clash.file}:${clash.line}.`,
    ['Give the rule another id, or supersede the record that has it.'],
  );
}
