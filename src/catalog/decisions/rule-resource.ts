import { BylawError, invalidFile } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { selectFiles } from '../../features/review/project/select.ts';
import { concludeReview } from '../../features/review/review.ts';
import { describeRule } from '../../features/rules/describe.ts';
import { evaluateRules } from '../../features/rules/evaluate.ts';
import { loadRules } from '../../features/rules/load.ts';
import { type LoadedRule, RULE_STATES, ruleUri } from '../../features/rules/rule.ts';
import { kindOf } from '../../features/rules/schema.ts';
import type { Resource } from '../resource.ts';

/** A successor may restate a rule under its old id, and the id then means the one most in force. */
function byId(rules: readonly LoadedRule[]): Map<string, LoadedRule> {
  const weakestFirst = rules.toSorted((a, b) => RULE_STATES.indexOf(b.state) - RULE_STATES.indexOf(a.state));
  return new Map(weakestFirst.map((rule) => [rule.definition.id, rule]));
}

export const ruleById: Resource = {
  uri: 'adr://rule/{rule_id}',
  name: 'Rule',
  description: 'One architecture rule, with its decision and the places that break it today.',
  mimeType: 'application/json',
  sources: ['decisions', 'files'],
  list: 'violations',
  listsInstances: true,
  async read({ rule_id: id = '' }, call) {
    const { rules, problems } = await loadRules(call.workspace, call);
    const rule = byId(rules).get(id);
    if (!rule) {
      const broken = problems.find(({ message }) => message.startsWith(`rule ${id}: `));
      if (broken) throw invalidFile(broken.file, broken.line, broken.message, [broken.suggestion]);
      throw new BylawError('not_found', `There is no rule "${abbreviate(id)}".`, []);
    }
    const { definition, file, line, state, adr } = rule;
    const { scope } = await selectFiles(call.workspace, {}, call);
    const { findings: violations, skipped } = await concludeReview(scope, [await evaluateRules([rule], scope)]);
    const description = describeRule(definition);
    return { id, kind: kindOf(definition), description, state, file, line, adr, rule: definition, violations, skipped };
  },
  async instances(call) {
    const { rules } = await loadRules(call.workspace, call);
    return [...byId(rules)].map(([id, { definition }]) => ({
      uri: ruleUri(id),
      name: id,
      description: describeRule(definition),
    }));
  },
};
