import * as z from 'zod';
import { severitySchema } from '../../core/finding.ts';

const text = z.string({ error: 'expected text' }).regex(/\S/, 'expected text, but it is empty');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).min(1, 'expected at least one entry');
const texts = z.union([text, listOf(text)], { error: 'expected text or a list of texts' });
const pattern = z.union([text, z.record(z.string(), z.unknown())], {
  error: 'expected an ast-grep pattern, or a rule as a map; quote a pattern that starts with a bracket',
});
const ranges = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

const kindShape = {
  'forbid-import': texts.describe('Path globs and package or module names that must not be imported.'),
  layers: z.array(texts).min(2, 'expected at least two layers').describe('Folders, top first. A list shares a layer.'),
  independent: texts.describe('Folders, or a glob of folders, that must not import each other.'),
  'no-cycles': z.literal(true).describe('Forbids import cycles.'),
  'forbid-pattern': pattern.describe('An ast-grep pattern or rule that must not match.'),
  'require-pattern': pattern.describe('An ast-grep pattern or rule that must match.'),
  'forbid-text': text.describe('A regular expression that no line may match.'),
  'require-text': text.describe('A regular expression that each file must match.'),
  'forbid-dependency': texts.describe('Package names or globs that no manifest may list.'),
  'require-dependency': z
    .union([text, ranges, listOf(z.union([text, ranges]))], { error: 'expected names, or a map of name to range' })
    .describe('Names, or a map of name to range. node, python, go and java mean the declared runtime.'),
  'file-names': text.describe('kebab-case, snake_case, PascalCase, camelCase or a regular expression.'),
  'require-file': texts.describe('Paths or globs that must each match a file.'),
  'forbid-file': texts.describe('Paths or globs that no file may match.'),
};

export type RuleKind = keyof typeof kindShape;
export const RULE_KINDS = Object.keys(kindShape) as RuleKind[];

/** A rule as people write it, and as tools take and give it. `findFault` checks what a schema cannot say. */
export const ruleSchema = z.strictObject({
  id: z
    .string({ error: 'expected a name for the rule, such as domain-is-pure' })
    .regex(/^[^\s:,]+$/, 'expected a name without spaces, commas or colons, such as domain-is-pure'),
  in: texts.describe('Globs of the files that the rule governs. Default: every file.').optional(),
  except: texts.describe('Globs of files that it does not govern.').optional(),
  ...z.object(kindShape).partial().shape,
  transitive: z.boolean().describe('forbid-import: follow chains of imports.').optional(),
  typeImports: z.enum(['include', 'ignore']).describe('Import rules: whether type-only imports count.').optional(),
  language: text.describe('Pattern rules: the language of the pattern.').optional(),
  fix: z.string().describe('forbid-pattern: what replaces a match. It may use the metavariables.').optional(),
  for: pattern.describe('require-pattern: each match of this must hold the pattern.').optional(),
  severity: severitySchema.describe('Default: important.').optional(),
  message: z.string().describe('Why the rule exists, or what to do instead.').optional(),
});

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

export function kindsOf(rule: Rule): RuleKind[] {
  return RULE_KINDS.filter((kind) => rule[kind] !== undefined);
}

/** The kind of a valid rule. */
export function kindOf(rule: Rule): RuleKind {
  const [kind] = kindsOf(rule);
  if (!kind) throw new Error(`The rule ${rule.id} was not validated`);
  return kind;
}

/** Wherever a rule takes a list, one value will do. */
export function asList(value: string | readonly string[] | undefined): readonly string[] {
  return typeof value === 'string' ? [value] : (value ?? []);
}

/** What a `require-dependency` rule asks for. An empty range accepts any version. */
export function requirementsOf(rule: Rule): { name: string; range: string }[] {
  return [rule['require-dependency'] ?? []].flat().flatMap((entry) => {
    if (typeof entry !== 'string') {
      return Object.entries(entry).map(([name, range]) => ({ name, range: String(range ?? '') }));
    }
    // As in a requirements file: "fastapi>=0.110".
    const start = entry.search(/[<>=~^!]/);
    return start > 0 ? { name: entry.slice(0, start).trim(), range: entry.slice(start) } : { name: entry, range: '' };
  });
}
