import * as z from 'zod';

const STATEMENT_STATES = ['kept', 'broken', 'unchecked'] as const;

export const statementSchema = z.object({
  id: z.string(),
  path: z.string(),
  line: z.int(),
  text: z.string(),
  scope: z.array(z.string()).describe('Globs of the files that it is about.'),
  state: z.enum(STATEMENT_STATES),
  rules: z.array(z.string()).describe('The ids of the rules that enforce it.'),
  leadIn: z.string().optional().describe('The words above it, where they turn it into a ban.'),
  reason: z.string().optional().describe('Why it is broken, or unchecked though it has a rule.'),
  gone: z.array(z.string()).optional().describe('Paths and scripts that it names, and that the project lacks.'),
});
export type Statement = z.output<typeof statementSchema>;
