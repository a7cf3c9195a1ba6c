import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { hasMemory, openMemory } from '../memory/open.ts';
import { type Memory, recall } from '../memory/recall.ts';

const MOST_MEMORIES = 30;

/** What is remembered about a path and its decisions. A memory that cannot be read does not hold back the rules. */
export async function memoriesFor(
  workspace: Workspace,
  subject: Parameters<typeof recall>[1],
  control: Control,
): Promise<Memory[]> {
  if (!hasMemory(workspace)) return [];
  try {
    const memories = recall(await openMemory(workspace).read(control), subject);
    const more = memories.length - MOST_MEMORIES;
    if (more > 0) control.warn?.(`${plural(more, 'more memory', 'more memories')} may bear on this: use search_nodes.`);
    return memories.slice(0, MOST_MEMORIES);
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    control.warn?.(`The memory was not read. ${error.message}`);
    return [];
  }
}
