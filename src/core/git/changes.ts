import * as z from 'zod';

export const changeSchema = z.object({
  path: z.string(),
  status: z.enum(['added', 'modified', 'deleted', 'renamed', 'copied']),
  from: z.string().optional().describe('The path before a rename or a copy.'),
});

export type Change = z.infer<typeof changeSchema>;

const STATUSES: Record<string, Change['status']> = { A: 'added', D: 'deleted', R: 'renamed', C: 'copied' };

/** The change that one of git's status letters stands for. */
export function changeOf(letter: string, path: string, from: string | undefined): Change {
  return { path, status: STATUSES[letter] ?? 'modified', ...(/[RC]/.test(letter) && { from }) };
}

/** The entries of `--name-status -z`. */
export function parseNameStatus(fields: readonly string[]): Change[] {
  const changes: Change[] = [];
  for (let at = 0; at + 1 < fields.length; ) {
    const letter = fields[at++]?.trim()[0] ?? '';
    const from = /[RC]/.test(letter) ? fields[at++] : undefined;
    changes.push(changeOf(letter, fields[at++] ?? '', from));
  }
  return changes;
}
