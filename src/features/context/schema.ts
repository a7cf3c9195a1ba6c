import * as z from 'zod';
import { findingSchema } from '../../core/finding.ts';
import { statementSchema } from '../compliance/statement.ts';
import { adrSchema } from '../decisions/summary.ts';
import { RULE_STATES } from '../rules/rule.ts';

export const contextSchema = z.object({
  decisions: z.array(adrSchema.extend({ decision: z.string(), reason: z.string().optional() })),
  otherDecisions: z
    .int()
    .describe('How many more decisions apply to the project, with no sign that they concern this file.'),
  otherBindingDecisions: z
    .array(z.string())
    .describe('The titles of those that bind. Where `decisions` is cut, its titles come first.'),
  statements: z
    .array(statementSchema)
    .describe('What the instruction files and decisions demand of it, the most specific first.'),
  otherStatements: z.int(),
  rules: z.array(
    z.looseObject({
      id: z.string(),
      requirement: z.string(),
      message: z.string().optional(),
      state: z.enum(RULE_STATES),
      adr: z.string().optional(),
      decision: z.string().optional(),
      file: z.string(),
      line: z.int(),
    }),
  ),
  practices: z.array(z.object({ uri: z.string(), title: z.string(), description: z.string() })),
  memories: z.array(
    z.object({
      entity: z.string(),
      observation: z.string(),
      stale: z.literal(true).optional(),
      gone: z.array(z.string()).optional(),
    }),
  ),
  violations: z.array(findingSchema),
});

export type Context = z.output<typeof contextSchema>;
