import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { plural } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { importLanguageOf } from '../../languages/index.ts';
import { hasMemory, openMemory } from '../memory/open.ts';
import { type Memory, recall, type Subject } from '../memory/recall.ts';
import { contentsOf } from './contents.ts';
import { markStale } from './stale-memories.ts';

const MOST_MEMORIES = 30;

/** What is remembered about a path and its decisions. A memory that cannot be read does not hold back the rules. */
export async function memoriesFor(workspace: Workspace, subject: Subject, control: Control): Promise<Memory[]> {
  if (!hasMemory(workspace)) return [];
  try {
    const graph = await openMemory(workspace).read(control);
    if (graph.size === 0) return [];
    const { path = '' } = subject;
    const isSource = importLanguageOf(path) !== undefined && workspace.stat(path)?.isFile();
    const scope = { workspace, files: isSource ? [path] : [], signal: control.signal };
    const project = await projectFiles(scope);
    const memories = recall(graph, {
      ...subject,
      contents: isSource ? await contentsOf(path, scope, project) : undefined,
    });
    const more = memories.length - MOST_MEMORIES;
    if (more > 0) control.warn?.(`${plural(more, 'more memory', 'more memories')} may bear on this: use search_nodes.`);
    return await markStale(memories.slice(0, MOST_MEMORIES), scope, project);
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    control.warn?.(`The memory was not read. ${error.message}`);
    return [];
  }
}
