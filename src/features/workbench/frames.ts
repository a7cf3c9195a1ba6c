import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { isInside } from '../../core/workspace/paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

export const frameSchema = z.object({
  function: z.string(),
  file: z.string().optional().describe('Left out for library code, and without debug information.'),
  line: z.int().optional(),
});

export type Frame = z.infer<typeof frameSchema>;

/** The project path of a source file that a compiler or debugger names, if it is one of the user's. */
export function sourceFile(workspace: Workspace, named: string | undefined): string | undefined {
  if (!named) return undefined;
  const absolute = resolve(workspace.root, named);
  // With "--allow-path /" the system's headers are allowed too, but they are still not the user's code.
  const isOwn = workspace.roots.some(
    (root) => isInside(root, absolute) && (root !== '/' || !isInside('/usr', absolute)),
  );
  return isOwn && existsSync(absolute) ? workspace.name(absolute) : undefined;
}

/** A build's output with its paths from the project root, where they were from the folder that it ran in. */
export function fromRoot(output: string, { root }: Workspace, cwd: string): string {
  if (cwd === '.') return output;
  return output.replace(/(?<!\S)[\w.][\w./-]{0,300}\.(?:[ch]|cc|[ch]pp)(?=:\d)/g, (path) =>
    existsSync(resolve(root, cwd, path)) ? `${cwd}/${path}` : path,
  );
}

export function frameAt(workspace: Workspace, name: string, source?: string, line?: string): Frame {
  const file = sourceFile(workspace, source);
  return { function: name, ...(file && line && { file, line: Number(line) }) };
}

/** A stack from the user's innermost frame to their outermost, or all of it if none is theirs. */
export function ownPart<Item extends Frame>(frames: readonly Item[]): Item[] {
  const first = frames.findIndex(({ file }) => file);
  return first < 0 ? [...frames] : frames.slice(first, frames.findLastIndex(({ file }) => file) + 1);
}
