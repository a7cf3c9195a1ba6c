import { LRUCache } from 'lru-cache';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { uriPart } from '../../core/strings.ts';
import { readTextFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Decisions, ParsedAdr } from './adr.ts';
import { type Candidate, candidatesIn, findCandidates } from './discover.ts';
import { relate } from './relate.ts';
import { sortCandidates } from './sort.ts';

export interface LoadOptions extends Control {
  /** Read only this folder. The default is `ADR_DIRECTORY`, else every folder of records in the project. */
  directory?: string;
  /** Text that stands in for what is on disk. */
  unsaved?: ReadonlyMap<string, TextFile>;
}

/** The last answer for each project, with the records that it was made from. */
const related = new LRUCache<string, { from: ParsedAdr[]; adrs: Decisions['adrs'] }>({ max: 4 });

export function decisionUri(id: string): string {
  return `adr://adr/${id.split('/').map(uriPart).join('/')}`;
}

/** The folder that `ADR_DIRECTORY` names, as a project path. */
export function configuredFolder(workspace: Workspace): string | undefined {
  const folder = process.env.ADR_DIRECTORY;
  return folder ? workspace.name(workspace.locate(folder)) : undefined;
}

async function candidatesOf(workspace: Workspace, options: LoadOptions): Promise<Candidate[]> {
  const folder = options.directory ?? configuredFolder(workspace);
  if (folder !== undefined && workspace.stat(folder)) return candidatesIn(workspace, folder, options);
  if (options.directory !== undefined) {
    throw new BylawError('not_found', `There is no folder ${folder}.`, [
      'Leave the folder out, and Bylaw finds the records itself.',
    ]);
  }
  if (folder) options.warn?.(`ADR_DIRECTORY names ${folder}, which does not exist, so the whole project was searched.`);
  return findCandidates(workspace, options, options.unsaved);
}

/** Resolving links costs more than all else in a warm load, so it is done once for a path that has none. */
function readCandidate(workspace: Workspace, candidate: Candidate): TextFile {
  if (workspace.overlay?.has(candidate.path)) return workspace.read(candidate.path);
  const absolute = candidate.direct ?? workspace.locate(candidate.path);
  if (!candidate.direct && workspace.name(absolute) === candidate.path) candidate.direct = absolute;
  workspace.onLook?.(absolute);
  return readTextFile(absolute, candidate.path);
}

/** The project's decision records, and the files beside them that are none. The result is shared: do not change it. */
export async function loadDecisions(workspace: Workspace, options: LoadOptions = {}): Promise<Decisions> {
  if (!workspace.isProject && options.directory === undefined) return { adrs: [], skipped: [] };
  const read = (candidate: Candidate): TextFile =>
    options.unsaved?.get(candidate.path) ?? readCandidate(workspace, candidate);
  const { parsed, skipped } = await sortCandidates(await candidatesOf(workspace, options), read, options);
  const known = related.get(workspace.root);
  const isSame = known?.from.length === parsed.length && known.from.every((adr, index) => adr === parsed[index]);
  const adrs = isSame ? known.adrs : relate(parsed);
  related.set(workspace.root, { from: parsed, adrs });
  return { adrs, skipped };
}
