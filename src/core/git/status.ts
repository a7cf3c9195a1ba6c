import { posix } from 'node:path';
import * as z from 'zod';
import type { Workspace } from '../workspace/workspace.ts';
import { changeOf, changeSchema } from './changes.ts';
import { gitFields, pathInRepository } from './git.ts';

export const statusShape = {
  branch: z.string().nullable().describe('Null when HEAD is detached.'),
  commit: z.string().nullable().describe('Null before the first commit.'),
  upstream: z.string().optional(),
  ahead: z.int().optional(),
  behind: z.int().optional(),
  clean: z.boolean(),
  staged: z.array(changeSchema),
  unstaged: z.array(changeSchema),
  untracked: z.array(z.string()),
  conflicted: z.array(z.string()),
};

type Status = z.infer<z.ZodObject<typeof statusShape>>;
type Files = Pick<Status, 'staged' | 'unstaged' | 'untracked' | 'conflicted'>;

/** How many words stand before the path in each kind of entry of porcelain v2. */
const WORDS_BEFORE_PATH: Record<string, number> = { '1': 8, '2': 9, u: 10, '?': 1 };

function filesOf(fields: readonly string[], prefix: string): Files {
  const files: Files = { staged: [], unstaged: [], untracked: [], conflicted: [] };
  const inProject = (path: string): string => (prefix ? posix.relative(`/${prefix}`, `/${path}`) : path);
  const remaining = fields.values();
  for (const field of remaining) {
    const words = field.split(' ');
    const [kind = '', [staged = '.', unstaged = '.'] = ''] = words;
    const path = inProject(words.slice(WORDS_BEFORE_PATH[kind]).join(' '));
    const from = kind === '2' ? inProject(remaining.next().value ?? '') : undefined;
    if (kind === '?') files.untracked.push(path);
    if (kind === 'u') files.conflicted.push(path);
    if (kind !== '1' && kind !== '2') continue;
    if (staged !== '.') files.staged.push(changeOf(staged, path, from));
    if (unstaged !== '.') files.unstaged.push(changeOf(unstaged, path, from));
  }
  return files;
}

export async function readStatus(workspace: Workspace): Promise<Status> {
  const root = workspace.locate('.');
  const options = ['--porcelain=v2', '-z', '--branch', '--untracked-files=all', '--renames'];
  const fields = await gitFields(root, ['status', ...options, '--', '.']);
  const header = (name: string): string | undefined =>
    fields.find((field) => field.startsWith(`# branch.${name} `))?.replace(/^# \S+ /, '');
  const [ahead, behind] = header('ab')?.match(/\d+/g)?.map(Number) ?? [];
  const files = filesOf(fields, pathInRepository(root));
  return {
    branch: header('head') === '(detached)' ? null : (header('head') ?? null),
    commit: header('oid') === '(initial)' ? null : (header('oid') ?? null),
    upstream: header('upstream'),
    ahead,
    behind,
    clean: Object.values(files).every((list) => list.length === 0),
    ...files,
  };
}
