import type { Finding } from '../../core/finding.ts';
import { CHECK_TABLES } from '../../languages/index.ts';
import { type RuleEntry, ruleTable } from '../../languages/rule-table.ts';
import { practiceUri } from '../practices/built-in.ts';

/** The table of the rules about Bylaw's own ignore comments. */
export const IGNORES_TABLE = 'ignores';
export const SECRETS_TABLE = 'secrets';
export const SECRET_RULE = 'hardcoded-secret';

/** The built-in rule behind a finding. Languages may share a rule's name, but never its practice. */
export function entryOf({ rule, practice }: Finding): RuleEntry | undefined {
  if (!practice) return undefined;
  for (const table of [...CHECK_TABLES, IGNORES_TABLE, SECRETS_TABLE]) {
    const entry = ruleTable(table).get(rule);
    if (entry && practiceUri(entry.practice) === practice) return entry;
  }
  return undefined;
}

/** Every name by which a person may mean a finding's rule, in lower case: its own, and its linter codes. */
export function namesOf(finding: Finding): string[] {
  const entry = entryOf(finding);
  return [finding.rule, ...(entry?.codes ?? []), ...(entry?.akin ?? [])].map((name) => name.toLowerCase());
}
