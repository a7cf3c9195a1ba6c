import { type Finding, OFFENCES } from '../../core/finding.ts';
import { uriPart } from '../../core/strings.ts';
import { describeRule } from './describe.ts';
import type { Breach } from './kind.ts';
import type { Rule } from './schema.ts';

/** A binding rule is enforced, a proposed one only advises, and one that is off belongs to a retired decision. */
export const RULE_STATES = ['binding', 'proposed', 'off'] as const;
export type RuleState = (typeof RULE_STATES)[number];

/** A valid rule, and where it was written. */
export interface LoadedRule {
  definition: Rule;
  file: string;
  line: number;
  state: RuleState;
  adr?: { id: string; title: string; status: string; uri: string };
}

/** A rule that cannot be used. */
export interface RuleProblem {
  file: string;
  line: number;
  message: string;
  suggestion: string;
  /** That of the file or decision that holds it. A broken rule that is off stops no review. */
  state: RuleState;
  /** What can still be read of the sentence that it was meant to enforce. */
  enforces?: Pick<Rule, 'source' | 'message'>;
}

/** A rule that is not saved anywhere yet, ready for `evaluateRules`. */
export function draftRule(definition: Rule, file = 'rules', line = 1): LoadedRule {
  return { definition, file, line, state: 'binding' };
}

/** How the issue of a stale rule's finding begins. */
export const STALE_RULE = 'The rule is stale';

export function ruleUri(id: string): string {
  return `adr://rule/${uriPart(id)}`;
}

export function toFinding({ definition, state, adr }: LoadedRule, { offence, ...breach }: Breach): Finding {
  return {
    rule: definition.id,
    ...breach,
    severity: state === 'proposed' ? 'nice-to-have' : (breach.severity ?? definition.severity ?? 'important'),
    recommendation: breach.recommendation ?? (definition.message?.trim() || describeRule(definition)),
    example: breach.example ?? '',
    ...(offence && { [OFFENCES]: typeof offence === 'string' ? [{ key: offence }] : offence }),
    ...(adr && { decision: adr.uri }),
  };
}
