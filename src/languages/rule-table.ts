import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { severitySchema } from '../core/finding.ts';
import { readDataTable } from '../core/package.ts';

const entrySchema = z.strictObject({
  severity: severitySchema,
  /** `category/topic`: a file of `data/practices/`. */
  practice: z.string(),
  /** What to do instead, and why, in a sentence or two. */
  recommendation: z.string(),
  /** Corrected code, when the practice's good example does not show this mistake. */
  example: z.string().optional(),
  /** Areas that `suggest_improvements` can focus on, such as `security`, `async` or `error_handling`. */
  areas: z.array(z.string()).min(1),
  /** The codes of the linter that finds this. They work as the rule's name does, in ignores and in the config. */
  codes: z.array(z.string()).default([]),
  /** Codes of the same mistake that Bylaw finds with its own rule. Ignoring one, anywhere, ignores the rule. */
  akin: z.array(z.string()).default([]),
  /** `none` if the linter's fix should not be offered. `removes-name` if it takes the marked name out of the module. */
  fix: z.enum(['suggest', 'removes-name', 'none']).default('suggest'),
  /** A formatter or a linter owns it, so a review of files shows it only on request. */
  style: z.boolean().default(false),
  /** Many minor findings of it are shown as one. With a pattern: all are minor in a project whose text has it often. */
  habit: z.union([z.boolean(), z.string()]).default(false),
  /** Where three files or more match this pattern, it is a choice that the project has made, and each place is minor. */
  policy: z.string().optional(),
  /** It is only nice to have in code that serves no requests, such as a seed or a build script. */
  mildInScripts: z.boolean().default(false),
  /** The severity in test code, where it differs. */
  inTests: z.enum([...severitySchema.options, 'off']).optional(),
});

export type RuleEntry = z.output<typeof entrySchema>;
export type RuleTable = ReadonlyMap<string, RuleEntry>;

/** Of a language's own rules, those whose findings would be shown for a file. */
export function rulesFor<Rule extends { name: string }>(
  rules: readonly Rule[],
  table: string,
  isTest: boolean,
): readonly Rule[] {
  return isTest ? rules.filter(({ name }) => ruleTable(table).get(name)?.inTests !== 'off') : rules;
}

/** The built-in rules in a file of `data/checks/`, by name. */
export const ruleTable = memoize((table: string): RuleTable => {
  const entries = z.record(z.string(), entrySchema).parse(readDataTable(`checks/${table}.yaml`));
  return new Map(Object.entries(entries));
});
