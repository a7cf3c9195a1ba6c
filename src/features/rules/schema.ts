import * as z from 'zod';
import { asList } from './globs.ts';
import { type Fault, headSchema, type Kind, type Option, optionsSchema, tailSchema } from './kind.ts';
import * as kinds from './kinds/index.ts';

export type RuleKind = keyof typeof kinds;
const KINDS: Record<RuleKind, Kind<unknown>> = kinds;
export const RULE_KINDS = Object.keys(KINDS) as RuleKind[];

const kindShape = Object.fromEntries(RULE_KINDS.map((name) => [name, KINDS[name].value.optional()])) as {
  [Name in RuleKind]: z.ZodOptional<(typeof kinds)[Name]['value']>;
};

/** A rule as people write it, and as tools take and give it. `findFault` checks what a schema cannot say. */
export const ruleSchema = z.strictObject({ ...headSchema.shape, ...kindShape, ...tailSchema.shape });

export type Rule = z.infer<typeof ruleSchema>;

export const RULE_FILE_VERSION = 1;

export const versionedRulesSchema = z.strictObject({
  version: z.literal(RULE_FILE_VERSION).optional(),
  description: z.string().optional(),
  rules: z.array(ruleSchema),
});

/** The published schema of a rule file or a `bylaw` block, for editors. */
export function rulesJsonSchema(): object {
  const rule = ruleSchema.meta({ id: 'rule', oneOf: RULE_KINDS.map((kind) => ({ required: [kind] })) });
  const list = z.array(rule);
  const schema = z.toJSONSchema(z.union([list, versionedRulesSchema.extend({ rules: list })]), { target: 'draft-7' });
  z.globalRegistry.remove(rule);
  return { ...schema, title: 'Bylaw rules' };
}

/** The name of a valid rule's kind, the kind, and the rule's value for it. */
export function kindOf(rule: Rule): { name: RuleKind; kind: Kind<unknown>; value: unknown } {
  const name = RULE_KINDS.find((each) => rule[each] !== undefined);
  if (!name) throw new Error(`The rule ${rule.id} was not validated`);
  return { name, kind: KINDS[name], value: rule[name] };
}

/** The first thing wrong with a rule that fits the schema, short of whether its patterns parse. */
export function findFault(rule: Rule): Fault | undefined {
  const [name, second] = Object.keys(rule).filter((key): key is RuleKind => key in KINDS);
  if (!name) return { problem: 'it has no kind.', suggestion: `Add one of ${RULE_KINDS.join(', ')}.` };
  if (second)
    return { key: second, problem: `it has two kinds, ${name} and ${second}.`, suggestion: 'Make it two rules.' };
  const takers = (option: Option): RuleKind[] => RULE_KINDS.filter((each) => KINDS[each].options?.includes(option));
  const key = optionsSchema.keyof().options.find((each) => rule[each] !== undefined && !takers(each).includes(name));
  if (key) {
    const suggestion = `Remove it: it is for ${takers(key).join(', ')}.`;
    return { key, problem: `${key} means nothing to ${name}.`, suggestion };
  }
  const odd = asList(rule.exceptImports).find((entry) => !/^\s*\S+\s*->\s*\S+\s*$/.test(entry));
  if (odd)
    return {
      key: 'exceptImports',
      problem: `"${odd}" names no import.`,
      suggestion: 'Write it as "src/a.py -> src/b/**".',
    };
  const fault = KINDS[name].fault?.(rule[name], rule);
  return fault && { key: name, ...fault };
}
