import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Call } from '../call.ts';
import { variableValues } from '../pipeline/resources/list.ts';

/** The values that an argument offers: fixed ones, the project's `files` or `folders`, or those of a URI template. */
export async function completionsOf(source: readonly string[] | string, call: Call): Promise<string[]> {
  if (typeof source !== 'string') return [...source];
  if (source === 'files' || source === 'folders') return [...(await projectFiles(call))[source]];
  return variableValues(source, /\{(\w+)\}$/.exec(source)?.[1] ?? '', {}, call);
}
