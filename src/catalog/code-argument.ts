import { BylawError } from '../core/errors.ts';
import type { Workspace } from '../core/workspace/workspace.ts';

/** The code that a call gives, or else the text of the file that it names. */
export function codeOf(
  workspace: Workspace,
  { code, filePath }: { code?: string; filePath?: string },
  argument = 'code',
): string {
  if (code !== undefined) return code;
  if (filePath !== undefined) return workspace.read(filePath).text;
  throw new BylawError('invalid_argument', `The call has neither ${argument} nor filePath.`, [
    `Give the ${argument}, or the filePath of a saved file.`,
  ]);
}
