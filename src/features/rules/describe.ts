import { stringify } from 'yaml';
import { asList } from './globs.ts';
import { kindOf, type Rule } from './schema.ts';
import { anyOf } from './wording.ts';

/** What a rule demands, in one plain sentence. */
export function describeRule(rule: Rule): string {
  const { kind, value } = kindOf(rule);
  const within = rule.in && rule.within ? ` within ${anyOf(rule.within)}` : '';
  return `${kind.describe(value, rule, anyOf(rule.in ?? rule.within, asList(rule.except)) + within)}.`;
}

/** The text of a `bylaw` block, or of a rule file. */
export function rulesToYaml(
  rules: readonly Rule[] | { version: number; description?: string; rules: readonly Rule[] },
): string {
  return stringify(rules, { lineWidth: 0, aliasDuplicateObjects: false });
}
