import * as z from 'zod';

export const gateSchema = z.object({
  name: z.enum(['tests', 'coverage', 'findings', 'secrets', 'tasks', 'git', 'history']),
  status: z.enum(['pass', 'fail', 'unknown']),
  summary: z.string().describe('What was found or, if nothing was, what would settle it.'),
  evidence: z.array(z.string()),
  asserted: z.boolean().optional().describe("It rests on the caller's word alone."),
});

export type Gate = z.output<typeof gateSchema>;

const MOST_EVIDENCE = 10;

export function gate(name: Gate['name'], status: Gate['status'], summary: string, evidence: string[] = []): Gate {
  const rest = evidence.length - MOST_EVIDENCE;
  return {
    name,
    status,
    summary,
    evidence: [...evidence.slice(0, MOST_EVIDENCE), ...(rest > 0 ? [`and ${rest} more`] : [])],
  };
}
