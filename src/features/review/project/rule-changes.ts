import { isDeepStrictEqual } from 'node:util';
import type { Control } from '../../../core/async.ts';
import { groupBy } from '../../../core/strings.ts';
import { importLanguageOf } from '../../../languages/index.ts';
import { loadRules } from '../../rules/load.ts';
import type { LoadedRule } from '../../rules/rule.ts';
import type { Changes } from './changes.ts';
import { orNothing, type Suppression } from './suppression.ts';

export interface RuleChanges {
  before: LoadedRule[];
  after: LoadedRule[];
}

/** The rules on both sides of a change. One that touches only code leaves them as they are. */
export async function rulesAround(changes: Changes, { signal }: Control): Promise<RuleChanges> {
  const after = (await loadRules(changes.after, { signal })).rules;
  if (changes.paths.every(importLanguageOf)) return { before: after, after };
  const before = await orNothing(async () => loadRules(await changes.before(), { signal }));
  return { before: before?.rules ?? [], after };
}

/** All of a rule but its place and its wording. */
function substanceOf({ definition, file: _file, line: _line, adr: _adr, ...rest }: LoadedRule): object {
  return { ...rest, ...definition, message: undefined, examples: undefined };
}

/** The rules of `these` that `those` do not have as they are. */
export function unmatchedRules(these: readonly LoadedRule[], those: readonly LoadedRule[]): LoadedRule[] {
  if (these === those) return [];
  const byId = groupBy(those, ({ definition }) => definition.id);
  const isAmongThose = (rule: LoadedRule): boolean =>
    byId.get(rule.definition.id)?.some((other) => isDeepStrictEqual(substanceOf(rule), substanceOf(other))) === true;
  return these.filter((rule) => rule.state !== 'off' && !isAmongThose(rule));
}

function weakening(before: LoadedRule, now: LoadedRule | undefined): string {
  const rule = `the rule ${before.definition.id}${before.adr ? ` of "${before.adr.title}"` : ''}`;
  if (!now) return `Removes ${rule}`;
  if (now.state === 'off') return `Retires ${rule}`;
  // Whether an edit narrows or widens a rule cannot be told in general, so any edit beyond its wording is shown.
  return now.state === 'proposed' ? `Makes ${rule} only a proposal` : `Changes ${rule}`;
}

/** The rules that bound before a change, and that it removes, retires or edits. */
export function weakenedRules({ before, after }: RuleChanges): Suppression[] {
  return unmatchedRules(before, after)
    .filter(({ state }) => state === 'binding')
    .map((rule) => {
      const namesakes = after.filter(({ definition }) => definition.id === rule.definition.id);
      const heir = namesakes.find(({ state }) => state === 'binding') ?? namesakes[0];
      return { kind: 'rule', file: (heir ?? rule).file, line: heir?.line, description: weakening(rule, heir) };
    });
}
