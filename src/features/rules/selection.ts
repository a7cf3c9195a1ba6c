import { governs } from './globs.ts';
import { isInLanguage } from './in-language.ts';
import type { LoadedRule } from './rule.ts';
import { kindOf, type Rule } from './schema.ts';

/** Whether a rule has anything to say about a path, which need not exist. No file is read. */
export function bearsOn(rule: Rule, path: string): boolean {
  return governs(rule, path) && concernOf(rule)(path);
}

/** The same, among the paths that it governs. */
export function concernOf(rule: Rule): (path: string) => boolean {
  const { kind, value } = kindOf(rule);
  return (path) => isInLanguage(rule, path) && (kind.concerns?.(value, path, rule) ?? true);
}

/** The rules in force that bear on a path, binding ones first. */
export function rulesForPath(rules: readonly LoadedRule[], path: string): LoadedRule[] {
  const governing = rules.filter(({ definition, state }) => state !== 'off' && bearsOn(definition, path));
  return governing.sort((a, b) => Number(a.state === 'proposed') - Number(b.state === 'proposed'));
}
