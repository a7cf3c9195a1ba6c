import * as z from 'zod';
import { severitySchema } from '../../../core/finding.ts';

export const problemSchema = z.object({
  kind: z.string(),
  severity: severitySchema.describe('A record with only nice-to-have problems is valid.'),
  path: z.string(),
  line: z.int(),
  message: z.string(),
});

/** A fault in a record itself, as opposed to code that breaks its rules. */
export type Problem = z.output<typeof problemSchema>;

export function problem(kind: string, path: string, line: number | null | undefined, message: string): Problem {
  return { kind, severity: 'important', path, line: line ?? 1, message };
}

export function minor(found: Problem): Problem {
  return { ...found, severity: 'nice-to-have' };
}
