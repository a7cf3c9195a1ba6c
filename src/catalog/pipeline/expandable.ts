import { randomBytes } from 'node:crypto';
import { sharedDatabase } from '../../core/database/database.ts';
import { BylawError } from '../../core/errors.ts';
import { log } from '../../core/log.ts';
import { openRecentDocuments, type RecentDocuments } from '../../core/recent-documents.ts';
import type { Request } from '../call.ts';
import { type Omission, shorten } from './budget.ts';

export interface Expandable {
  result: Record<string, unknown>;
  omitted: Omission[];
}

/** A database holds the results of a whole team. */
const mostKept = (): number => (sharedDatabase() ? 1000 : 100);
const documentsOf = (root: string): RecentDocuments =>
  openRecentDocuments({ name: 'results', folder: 'cache', mostKept: mostKept() }, root);

async function store(root: string, expandable: Expandable): Promise<string> {
  const id = `${Date.now().toString(36)}-${randomBytes(6).toString('hex')}`;
  await documentsOf(root).put(id, JSON.stringify(expandable));
  return id;
}

/** The result within the request's budget, with an id for whatever was left out. */
export async function withinBudget(
  result: Record<string, unknown>,
  request: Request,
  page?: string,
): Promise<Record<string, unknown>> {
  if (request.budget === Infinity) return result;
  const { kept, omitted } = shorten(result, request.budget, page);
  if (omitted.length === 0) return result;
  try {
    return { ...kept, omitted, expandableId: await store(request.workspace.root, { result, omitted }) };
  } catch (error) {
    log('warning', `could not keep the rest of a long result: ${error}`);
    return { ...kept, omitted };
  }
}

export async function loadExpandable(root: string, id: string): Promise<Expandable> {
  const json = await documentsOf(root).get(id);
  if (json) return JSON.parse(json);
  throw new BylawError('not_found', 'No result is kept under that expandableId.', [
    `Repeat the call that gave it: only the last ${mostKept()} long results of a project are kept.`,
  ]);
}
