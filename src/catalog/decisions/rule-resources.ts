import { posix } from 'node:path';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { abbreviate, groupBy } from '../../core/strings.ts';
import { checkAgainst, isStale, loadTriedBylaws, wholeProject } from '../../features/compliance/bylaws.ts';
import { newAmong } from '../../features/compliance/verdicts.ts';
import { withExcerpts } from '../../features/review/project/excerpts.ts';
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

function entryOf({ definition, file, line, state, adr }: LoadedRule): object {
  const { id, severity = 'important' } = definition;
  const description = describeRule(definition);
  return {
    id,
    uri: ruleUri(id),
    kind: kindOf(definition).name,
    description,
    severity,
    state,
    file,
    line,
    adr,
    rule: definition,
  };
}

export const ruleCatalog: Resource = {
  uri: 'adr://rule_catalog',
  name: 'Rules',
  description:
    'Every architecture rule of the project, with its state and its decision, and the rules that are broken.',
  sources: ['decisions'],
  list: 'rules',
  async read(_variables, call) {
    const { rules, problems } = await loadTriedBylaws(call.workspace, call);
    return { rules: rules.map(entryOf), problems };
  },
};

export const ruleSets: Resource = {
  uri: 'adr://rule_sets',
  name: 'Rule sets',
  description: 'The rules by where they are written: each rule file, and each decision that holds any.',
  sources: ['decisions'],
  list: 'ruleSets',
  async read(_variables, call) {
    const { rules, problems } = await loadTriedBylaws(call.workspace, call);
    const [sound, broken] = [groupBy(rules, ({ file }) => file), groupBy(problems, ({ file }) => file)];
    const sets = [...new Set([...sound.keys(), ...broken.keys()])].map((file) => {
      const own = sound.get(file) ?? [];
      return {
        name: own[0]?.adr?.title ?? posix.parse(file).name,
        file,
        state: (own[0] ?? broken.get(file)?.[0])?.state,
        decision: own[0]?.adr?.uri,
        rules: own.map(({ definition: { id } }) => ({ id, uri: ruleUri(id) })),
        problems: broken.get(file) ?? [],
      };
    });
    return { ruleSets: sets };
  },
};

export const ruleViolations: Resource = {
  uri: 'adr://rule_violations',
  name: 'Rule violations',
  description: 'Every place that breaks an architecture rule, with its code and whether the baseline holds it.',
  sources: ['decisions', 'files'],
  list: 'violations',
  async read(_variables, call) {
    const { rules } = await loadRules(call.workspace, call);
    const scope = await wholeProject(call.workspace, call);
    const found = (await checkAgainst(rules, scope)).findings.filter((finding) => !isStale(finding));
    const isNew = await newAmong(scope, found);
    const marked = found.map((finding) => ({ ...finding, baselined: !isNew(finding) }));
    return { violations: await withExcerpts(marked, call.workspace, call) };
  },
};

export const ruleById: Resource = {
  uri: 'adr://rule/{rule_id}',
  name: 'Rule',
  description: 'One architecture rule, with its decision and the places that break it today.',
  sources: ['decisions', 'files'],
  list: 'violations',
  listedFrom: ['decisions'],
  async read({ rule_id: id = '' }, call) {
    const { rules, problems } = await loadTriedBylaws(call.workspace, call);
    const rule = byId(rules).get(id);
    if (!rule) {
      const broken = problems.find(({ message }) => message.startsWith(`rule ${id}: `));
      if (broken) throw invalidFile(broken.file, broken.line, broken.message, [broken.suggestion]);
      throw new BylawError('not_found', `There is no rule "${abbreviate(id)}".`, ['generate_rules proposes rules.']);
    }
    const { scope } = await selectFiles(call.workspace, {}, call);
    const { findings: violations, skipped } = await concludeReview(scope, [await evaluateRules([rule], scope)]);
    return { ...entryOf(rule), violations, skipped };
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
