import * as z from 'zod';
import type { Control } from './async.ts';
import { BylawError } from './errors.ts';
import type { Finding } from './finding.ts';
import { sha256 } from './strings.ts';
import { UTF8 } from './workspace/encoding.ts';
import type { TextFile } from './workspace/text-file.ts';
import type { Workspace } from './workspace/workspace.ts';

/** What a check looks at. */
export interface Scope extends Control {
  workspace: Workspace;
  /** The project paths to report on, of every type. A check may read other files for context. */
  files: readonly string[];
  /** Text that stands in for what is on disk: an editor's buffer, or what is staged. The file may not exist. */
  unsaved?: ReadonlyMap<string, TextFile>;
  /** `files` is every file of the project, so findings about the project as a whole belong in the result. */
  isWholeProject?: boolean;
  /** A finding about several files, such as a cycle, stands where a whole review puts it, even outside `files`. */
  standsAsInWhole?: boolean;
  /** Set when machines share a review: whether this one reports on a file. */
  inShard?(path: string): boolean;
  /** The text was pasted into a call, so it may be only a piece of a file. */
  isPasted?: boolean;
  /** The language of the unsaved text, for when its path does not tell. */
  language?: string;
  /** Whether another file may use a name of a module. With it, a review of some files can prove a fix safe. */
  isUsedOutside?(path: string, name: string): boolean;
  /** Under a review of changes: every path that was added, edited, deleted or renamed. */
  changed?: readonly string[];
  /** The commit messages to judge. */
  messages?: readonly { text: string; commit?: string }[];
  /** A shell line to judge, and the project folder that it would run in. */
  command?: { line: string; cwd?: string };
  /** Neither read nor write the caches on disk. */
  noCache?: boolean;
}

export const skippedSchema = z.object({
  file: z.string(),
  reason: z.string(),
  failed: z
    .boolean()
    .optional()
    .describe('An analyser should have managed this file and did not, so the review is incomplete.'),
});

export type Skipped = z.infer<typeof skippedSchema>;

export const unresolvedImportSchema = z.object({ file: z.string(), line: z.int(), specifier: z.string() });

/** An import that looks like one of the project's own files, and leads to none. */
export type UnresolvedImport = z.infer<typeof unresolvedImportSchema>;

export interface CheckResult {
  /** Each has its `file`. */
  findings: Finding[];
  /** The files that were really examined. */
  examined: string[];
  skipped: Skipped[];
  unresolved?: UnresolvedImport[];
}

export function unsavedFile(path: string, text: string): TextFile {
  return { path, text, encoding: UTF8, hash: sha256(text) };
}

export function readInScope({ workspace, unsaved }: Scope, path: string): TextFile {
  return unsaved?.get(path) ?? workspace.read(path);
}

/** Turns the error of one file into an entry of `skipped`. Cancellation and bugs are not about the file, and go on up. */
export function skip(file: string, error: unknown, failed = false): Skipped {
  if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
  return { file, reason: [error.message, ...error.suggestions].join(' '), ...(failed && { failed }) };
}

/** The text of a file in a scope, or nothing if it has none that can be read. */
export function textOf(scope: Scope, path: string): string {
  try {
    return readInScope(scope, path).text;
  } catch (error) {
    skip(path, error);
    return '';
  }
}
