import { parsePatch } from 'diff';
import * as z from 'zod';
import type { Control } from '../../../core/async.ts';
import { changeOf, changeSchema } from '../../../core/git/changes.ts';
import { readGit } from '../../../core/git/git.ts';
import { pathspec, repositoryRoot, resolveRange } from '../../../core/git/revisions.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

export const fileDiffSchema = changeSchema.extend({
  additions: z.int(),
  deletions: z.int(),
  binary: z.boolean(),
  patch: z.string().describe('The hunks, in unified form.'),
});

type FileDiff = z.infer<typeof fileDiffSchema>;

interface DiffRequest {
  staged?: boolean;
  ref?: string;
  paths?: readonly string[];
  context: number;
}

/** Each of these overrides a setting that would change the output's form. */
const FORM = ['--no-color', '--relative', '--find-renames', '--src-prefix=a/', '--dst-prefix=b/'];

function fileDiffOf(section: string): FileDiff {
  const start = section.indexOf('\n@@ ') + 1;
  const patch = start > 0 ? section.slice(start) : '';
  const [header] = parsePatch(start > 0 ? section.slice(0, start).replace(/\n--- .*/s, '\n') : section);
  const { oldFileName = '', newFileName = '', isCreate, isDelete, isRename, isBinary = false } = header ?? {};
  const letter = (isCreate && 'A') || (isDelete && 'D') || (isRename && 'R') || 'M';
  const count = (sign: string): number => patch.split(`\n${sign}`).length - 1;
  return {
    ...changeOf(letter, (isDelete ? oldFileName : newFileName).slice(2), oldFileName.slice(2)),
    additions: count('+'),
    deletions: count('-'),
    binary: isBinary,
    patch,
  };
}

export async function readDiff(workspace: Workspace, request: DiffRequest, { signal }: Control): Promise<FileDiff[]> {
  const { staged, ref, paths, context } = request;
  const root = await repositoryRoot(workspace);
  const revisions = ref ? [await resolveRange(root, ref)] : [];
  // A file in conflict would otherwise come as a diff of three sides.
  const sides = staged ? ['--cached'] : ref ? [] : ['--ours'];
  const args = ['diff', ...FORM, `--unified=${context}`, ...sides, ...revisions, ...pathspec(paths)];
  // Otherwise git would write the timestamps that it has just read to the index.
  const output = (await readGit(root, args, { signal, settings: [['diff.autoRefreshIndex', 'false']] })).toString();
  return `\n${output}`
    .replace(/\n\* Unmerged path [^\n]*/g, '')
    .split(/(?<=\n)(?=diff --git )/)
    .slice(1)
    .map(fileDiffOf);
}
