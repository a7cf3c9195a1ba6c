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
  const expected = { type: 'object', properties: { [argument]: { type: 'string' }, filePath: { type: 'string' } } };
  throw new BylawError(
    'invalid_argument',
    `${argument}: expected text, or a filePath to read it from.`,
    [`Give the ${argument}, or the filePath of a saved file.`],
    { expected },
  );
}
