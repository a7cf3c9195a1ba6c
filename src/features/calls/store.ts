import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { BylawError, orElse } from '../../core/errors.ts';
import { compareText } from '../../core/strings.ts';
import { makeUserFolder, userFolder } from '../../core/workspace/user-folders.ts';

/** Each version has its own folder, so releases that share a machine never read or prune each other's files. */
const FOLDER = 'history-v1';
const DEFAULT_DAYS = 30;
const FILE_BYTES = 256 * 1024;
const MOST_BYTES = 16 * FILE_BYTES;

export const turnSchema = z.object({
  timestamp: z.string(),
  tool: z.string(),
  durationMs: z.number(),
  arguments: z.unknown().optional().describe('Masked and shortened.'),
  result: z.record(z.string(), z.unknown()).optional().describe('Its short fields, and the length of each list.'),
  error: z.string().optional(),
});

export type Turn = z.output<typeof turnSchema>;

/** 0 when history is off. */
export function retentionDays(): number {
  const setting = process.env.BYLAW_HISTORY_DAYS || String(DEFAULT_DAYS);
  if (/^\d{1,5}$/.test(setting)) return Number(setting);
  if (/^(off|false|no)$/i.test(setting)) return 0;
  throw new BylawError('invalid_argument', `BYLAW_HISTORY_DAYS must be a whole number, not "${setting}".`, [
    `Set it to 0 to keep no history, or unset it to keep ${DEFAULT_DAYS} days.`,
  ]);
}

const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();

/** Newest first. A file's name is the time at which it was begun. */
function filesOf(root: string): { name: string; path: string; size: number }[] {
  const folder = join(userFolder('state', root), FOLDER);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
  return names
    .sort()
    .reverse()
    .map((name) => {
      const path = join(folder, name);
      return { name, path, size: statSync(path, { throwIfNoEntry: false })?.size ?? 0 };
    });
}

/** One appending write, and files that are never rewritten, so processes need no lock. */
export function appendTurns(root: string, turns: readonly Turn[]): void {
  const folder = join(makeUserFolder('state', root), FOLDER);
  mkdirSync(folder, { recursive: true });
  const files = filesOf(root);
  const now = daysAgo(0).replaceAll(':', '');
  const open = files.slice(0, 1).find(({ name, size }) => name.startsWith(now.slice(0, 10)) && size < FILE_BYTES);
  // The newline comes first, so that a line which a crash tore does not spoil this one.
  const text = turns.map((turn) => `\n${JSON.stringify(turn)}`).join('');
  appendFileSync(open?.path ?? join(folder, `${now}.jsonl`), text, { mode: 0o600 });

  const firstDay = daysAgo(retentionDays()).slice(0, 10);
  let bytes = Buffer.byteLength(text);
  for (const { name, path, size } of files) {
    bytes += size;
    if (path !== open?.path && (bytes > MOST_BYTES || name < firstDay)) rmSync(path, { force: true });
  }
}

/** The calls that are within the retention period, newest first. */
export function readTurns(root: string): { turns: Turn[]; bytes: number } {
  const files = retentionDays() > 0 ? filesOf(root) : [];
  const oldest = daysAgo(retentionDays());
  const turns = files
    .flatMap(({ path }) => (existsSync(path) ? readFileSync(path, 'utf8').split('\n').reverse() : []))
    // A line that a killed process left unfinished is passed over.
    .flatMap((line) => orElse(() => [turnSchema.parse(JSON.parse(line))], []))
    .filter(({ timestamp }) => timestamp >= oldest)
    .sort((a, b) => compareText(b.timestamp, a.timestamp));
  return { turns, bytes: files.reduce((sum, { size }) => sum + size, 0) };
}
