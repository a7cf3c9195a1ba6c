import * as z from 'zod';
import { gitFields } from './git.ts';

export const changeSchema = z.object({
  path: z.string(),
  status: z.enum(['added', 'modified', 'deleted', 'renamed', 'copied']),
  from: z.string().optional().describe('The path before a rename or a copy.'),
});

export type Change = z.infer<typeof changeSchema> & {
  /** Renamed with no edit. */ isMoveOnly?: boolean;
};

const STATUSES: Record<string, Change['status']> = { A: 'added', D: 'deleted', R: 'renamed', C: 'copied' };

/** The change that one of git's status letters stands for. */
export function changeOf(letter: string, path: string, from: string | undefined): Change {
  return { path, status: STATUSES[letter] ?? 'modified', ...(/[RC]/.test(letter) && { from }) };
}

/** Takes the entries of `--name-status -z` from the end of `fields`, which is reversed, up to whatever is not one. */
export function takeChanges(fields: string[]): Change[] {
  const changes: Change[] = [];
  while (/^\n?[A-Z]\d*$/.test(fields.at(-1) ?? '')) {
    const code = fields.pop()?.trim() ?? '';
    const from = /[RC]/.test(code) ? fields.pop() : undefined;
    changes.push({ ...changeOf(code.charAt(0), fields.pop() ?? '', from), isMoveOnly: code === 'R100' });
  }
  return changes;
}

/** Its path before the change, unless it is new. */
export function pathBefore({ path, status, from }: Change): string | undefined {
  return status === 'added' ? undefined : (from ?? path);
}

/** The paths that changes touch, with those that they rename away. */
export function pathsOf(changes: readonly Change[]): string[] {
  return [...new Set(changes.flatMap(({ path, from }) => (from ? [from, path] : path)))];
}

/** What differs between two states of the project, given as the arguments of `git diff`. */
export async function diffFiles(
  root: string,
  states: readonly string[],
  paths: readonly string[] = [],
): Promise<Change[]> {
  const form = ['--name-status', '-z', '--relative', '--find-renames'];
  return takeChanges((await gitFields(root, ['diff', ...form, ...states, '--', ...paths])).reverse());
}

export function untrackedFiles(root: string): Promise<string[]> {
  return gitFields(root, ['ls-files', '-z', '--others', '--exclude-standard']);
}

/** What differs on disk from `base`, with the files that git does not track yet. */
export async function workTreeChanges(root: string, base: string): Promise<Change[]> {
  const [tracked, untracked] = await Promise.all([diffFiles(root, [base]), untrackedFiles(root)]);
  return [...tracked, ...untracked.map((path): Change => ({ path, status: 'added' }))];
}
