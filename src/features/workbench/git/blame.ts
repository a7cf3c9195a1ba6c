import * as z from 'zod';
import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { gitLine, readGit } from '../../../core/git/git.ts';
import { findCommit, pathspec, repositoryRoot } from '../../../core/git/revisions.ts';
import { plural } from '../../../core/strings.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { textAsShown } from '../masking.ts';

export const blamedLinesSchema = z.object({
  line: z.int(),
  endLine: z.int(),
  commit: z.string().nullable().describe('Null for lines that are not committed.'),
  author: z.string().optional(),
  date: z.string().optional(),
  subject: z.string().optional(),
  text: z.string(),
});

type BlamedLines = z.infer<typeof blamedLinesSchema>;
type Origin = Pick<BlamedLines, 'commit' | 'author' | 'date' | 'subject'>;

/** Longer runs are split, so that each fits in a page. */
const LONGEST_RUN = 100;
const UNCOMMITTED: Origin = { commit: null };

/** The origin of each line, from `git blame --incremental`, which describes a commit only when it first meets it. */
function parseOrigins(output: string): Map<number, Origin> {
  const commits = new Map<string, Origin>();
  const origins = new Map<number, Origin>();
  for (const entry of output.split(/\nfilename [^\n]*\n/).filter(Boolean)) {
    const [commit = '', , first, count] = entry.split(/[ \n]/, 4);
    const field = (name: string): string | undefined => new RegExp(`\n${name} ([^\n]*)`).exec(entry)?.[1];
    const date = new Date(Number(field('author-time') ?? 0) * 1000).toJSON()?.replace('.000', '');
    const origin = commits.get(commit) ?? { commit, author: field('author'), date, subject: field('summary') };
    commits.set(commit, origin);
    for (let line = Number(first); line < Number(first) + Number(count); line++)
      origins.set(line, /^0+$/.test(commit) ? UNCOMMITTED : origin);
  }
  return origins;
}

/** Who last changed each run of lines in a file as it is on disk. */
export async function readBlame(
  workspace: Workspace,
  { path, startLine = 1, endLine = Infinity }: { path: string; startLine?: number; endLine?: number },
  control: Control,
): Promise<BlamedLines[]> {
  const root = await repositoryRoot(workspace);
  const lines = new Lines(await textAsShown(workspace, control)(workspace.read(path).text, path));
  const last = Math.min(endLine, lines.count);
  if (lines.count === 0) return [];
  if (startLine > last) {
    throw new BylawError('invalid_argument', `${path} has ${plural(lines.count, 'line')}, and that range holds none.`, [
      'Lines count from 1, and endLine cannot be before startLine.',
    ]);
  }
  const hasHistory = (await gitLine(root, ['ls-files', ...pathspec([path])])) && (await findCommit(root));
  const args = ['blame', '--incremental', `-L${startLine},${last}`, ...pathspec([path])];
  const origins = parseOrigins(hasHistory ? (await readGit(root, args, { signal: control.signal })).toString() : '');

  const runs: BlamedLines[] = [];
  for (let line = startLine; line <= last; ) {
    let end = line;
    while (end < last && end - line + 1 < LONGEST_RUN && origins.get(end + 1) === origins.get(line)) end++;
    runs.push({ line, endLine: end, ...(origins.get(line) ?? UNCOMMITTED), text: lines.at(line, end) });
    line = end + 1;
  }
  return runs;
}
