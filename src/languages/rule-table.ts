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
  /** The severity in test code, where it differs. */
  inTests: z.enum([...severitySchema.options, 'off']).optional(),
});

export type RuleEntry = z.output<typeof entrySchema>;
export type RuleTable = ReadonlyMap<string, RuleEntry>;

/** The built-in rules in a file of `data/checks/`, by name. */
export const ruleTable = memoize((table: string): RuleTable => {
  const entries = z.record(z.string(), entrySchema).parse(readDataTable(`checks/${table}.yaml`));
  return new Map(Object.entries(entries));
});
