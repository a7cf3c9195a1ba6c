import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BylawError } from '../../core/errors.ts';
import { log } from '../../core/log.ts';
import { makeUserFolder, userFolder } from '../../core/workspace/user-folders.ts';
import type { Request } from '../call.ts';
import { type Omission, shorten } from './budget.ts';

export interface Expandable {
  result: Record<string, unknown>;
  omitted: Omission[];
}

const MOST_KEPT = 100;

async function store(root: string, expandable: Expandable): Promise<string> {
  const folder = join(makeUserFolder('cache', root), 'results');
  // Ids sort by age, so the oldest can be dropped by name.
  const id = `${Date.now().toString(36)}-${randomBytes(6).toString('hex')}`;
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${id}.json`), JSON.stringify(expandable));
  const stale = (await readdir(folder)).sort().slice(0, -MOST_KEPT);
  await Promise.all(stale.map((name) => rm(join(folder, name), { force: true })));
  return id;
}

/** The result within the request's budget, with an id for whatever was left out. */
export async function withinBudget(
  result: Record<string, unknown>,
  request: Request,
): Promise<Record<string, unknown>> {
  if (request.budget === Infinity) return result;
  const { kept, omitted } = shorten(result, request.budget);
  if (omitted.length === 0) return result;
  try {
    return { ...kept, omitted, expandableId: await store(request.workspace.root, { result, omitted }) };
  } catch (error) {
    log('warning', `could not keep the rest of a long result in the cache folder: ${error}`);
    return { ...kept, omitted };
  }
}

export async function loadExpandable(root: string, id: string): Promise<Expandable> {
  const path = join(userFolder('cache', root), 'results', `${id}.json`);
  const json = /^[a-z0-9]+-[a-f0-9]+$/.test(id) && (await readFile(path, 'utf8').catch(() => undefined));
  if (json) return JSON.parse(json);
  throw new BylawError('not_found', 'No result is kept under that expandableId.', [
    `Repeat the call that gave it: only the last ${MOST_KEPT} long results of a project are kept.`,
  ]);
}
