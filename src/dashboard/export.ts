import { lstat, open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Request } from '../catalog/call.ts';
import type { Control } from '../core/async.ts';
import { BylawError, errorCode } from '../core/errors.ts';
import { toLf } from '../core/syntax/lines.ts';
import { writeAtomically } from '../core/workspace/durable.ts';
import { type Answer, FEEDS, isFeed, type Snapshot } from './feeds.ts';
import { PAGE_START, renderPage } from './page.ts';
import { readFeed } from './read-feed.ts';

const START_BYTES = 100;
const HELD_CHARACTERS = 256 * 1024 * 1024;

async function isFreeOrOurs(path: string): Promise<boolean> {
  try {
    if (!(await lstat(path)).isFile()) return false;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return true;
    throw error;
  }
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(START_BYTES)).finally(() => file.close());
  return toLf(new TextDecoder().decode(buffer)).startsWith(PAGE_START);
}

async function takeSnapshot(request: Request, { warn }: Control): Promise<Snapshot> {
  const answers: Record<string, Answer> = {};
  const workspace = request.workspace.holding(HELD_CHARACTERS);
  for (const feed of Object.keys(FEEDS).filter(isFeed)) {
    const { value, error } = await readFeed(feed, { ...request, workspace });
    if (error) warn?.(`A page shows this error in place of its content: ${error.message}`);
    answers[feed] = error ? { error } : { value: JSON.parse(value) };
  }
  return { exported: new Date().toISOString(), answers: answers as Snapshot['answers'] };
}

/** Writes the dashboard as `index.html` in a folder, and gives that file's path. Nothing else there is touched. */
export async function exportDashboard(folder: string, request: Request, control: Control): Promise<string> {
  const path = join(folder, 'index.html');
  try {
    if (!(await isFreeOrOurs(path)))
      throw new BylawError('conflict', `${path} exists, and is not a dashboard that Bylaw exported.`, [
        'Export to another folder, or move that file away.',
      ]);
    await writeAtomically(path, renderPage(await takeSnapshot(request, control)).html);
    return path;
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new BylawError('unavailable', `Could not write ${path}: ${code}.`, ['Name a folder that you may write to.']);
  }
}
