import * as z from 'zod';
import { type Control, mapConcurrently } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { BATCHED_CONCURRENCY } from '../../core/jobs/batch.ts';
import { type Skipped, skip } from '../../core/scope.ts';
import { abbreviate } from '../../core/strings.ts';
import { Lines, lastLineOf, type Range, toLf } from '../../core/syntax/lines.ts';
import { isBinaryFileError } from '../../core/workspace/encoding.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { FactReader } from '../../languages/facts/reader.ts';
import { matchesFact } from '../rules/content/jobs.ts';
import { textAsShown } from './masking.ts';
import { searchRules, type Wanted } from './search-rules.ts';

export const matchSchema = z.object({
  file: z.string(),
  line: z.int(),
  column: z.int(),
  endLine: z.int(),
  endColumn: z.int(),
  text: z.string().describe('The lines that hold the match.'),
  before: z.string().optional(),
  after: z.string().optional(),
});

type Match = z.infer<typeof matchSchema>;

interface Search extends Wanted {
  path: string;
  include?: readonly string[];
  context: number;
}

const MOST_MATCHES = 10_000;
const LONGEST_TEXT = 400;
/** How much of a very long line, such as minified code, is shown before its match. */
const LEAD = 100;

function matchAt(file: string, lines: Lines, range: Range, context: number): Match {
  const { line, column, endLine, endColumn } = range;
  const last = lastLineOf(range);
  const start = lines.offset(line, column) - lines.start(line);
  const whole = lines.at(line, last);
  const text = start > LONGEST_TEXT - LEAD ? `…${whole.slice(start - LEAD, start + LONGEST_TEXT)}` : whole;
  const around = (from: number, to: number): string | undefined =>
    from <= to ? abbreviate(lines.at(from, to), LONGEST_TEXT * context) : undefined;
  const before = around(Math.max(line - context, 1), line - 1);
  const after = around(last + 1, Math.min(last + context, lines.count));
  return { file, line, column, endLine, endColumn, text: abbreviate(text, LONGEST_TEXT), before, after };
}

async function chooseFiles(workspace: Workspace, { path, include }: Search, control: Control): Promise<string[]> {
  const files = workspace.stat(path)?.isFile() ? [path] : await listFiles(workspace, path, control);
  // As in ripgrep, a glob without a slash matches at any depth.
  return include?.length
    ? files.filter(pathMatcher(include.map((glob) => (glob.includes('/') ? glob : `**/${glob}`))))
    : files;
}

function skippedFor(file: string, error: unknown): Skipped[] {
  if (error instanceof BylawError && 'runaway' in error.details) {
    throw new BylawError('limit_exceeded', 'The regular expression took too long to match.', [
      'Remove nested repeats such as (a+)+, and a leading .*.',
    ]);
  }
  return isBinaryFileError(error) ? [] : [skip(file, error)];
}

export async function searchCodebase(
  workspace: Workspace,
  search: Search,
  control: Control,
): Promise<{ matches: Match[]; filesSearched: number; skipped: Skipped[] }> {
  const { ruleFor, mayMatch } = await searchRules(search, control);
  const files = (await chooseFiles(workspace, search, control)).filter(ruleFor);
  const facts = new FactReader({ workspace, files, signal: control.signal, noCache: true });
  const shown = textAsShown(workspace, control);
  const skipped: Skipped[] = [];
  let found = 0;

  const searchFile = async (path: string): Promise<Match[]> => {
    const rule = ruleFor(path);
    if (!rule || found > MOST_MATCHES) return [];
    try {
      const file = workspace.read(path);
      const text = await shown(toLf(file.text), path);
      if (!mayMatch(text)) return [];
      const [ranges = []] = (await facts.get(matchesFact, { ...file, text }, [rule])).breaches;
      found += ranges.length;
      const lines = new Lines(ranges.length > 0 ? text : '');
      return ranges.slice(0, MOST_MATCHES).map((range) => matchAt(path, lines, range, search.context));
    } catch (error) {
      skipped.push(...skippedFor(path, error));
      return [];
    }
  };
  const matches = await mapConcurrently(files, searchFile, control, BATCHED_CONCURRENCY);
  if (found > MOST_MATCHES)
    control.warn?.(`The search stopped at ${MOST_MATCHES} matches. Narrow it with path or include.`);
  return { matches: matches.flat().slice(0, MOST_MATCHES), filesSearched: files.length - skipped.length, skipped };
}
