import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { errorCode } from '../../core/errors.ts';
import { log } from '../../core/log.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { withLock } from '../../core/workspace/lock.ts';
import { makeUserFolder, userFolder } from '../../core/workspace/user-folders.ts';

const FILE_NAME = 'practice-reads.json';
const usageSchema = z.object({ version: z.literal(1), reads: z.record(z.string(), z.int()) });

function readCounts(path: string): Map<string, number> {
  try {
    return new Map(Object.entries(usageSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).reads));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return new Map();
    throw error;
  }
}

/** How often this user has read each topic in this project, by `category/topic`. */
export function loadReads(root: string): Map<string, number> {
  try {
    return readCounts(join(userFolder('state', root), FILE_NAME));
  } catch (error) {
    log('warning', `${FILE_NAME} is damaged or from a newer Bylaw, and is left alone: ${error}`);
    return new Map();
  }
}

/** Counting is a courtesy, so a failure never fails the read, and a file that cannot be read is never replaced. */
export async function countRead(root: string, id: string): Promise<void> {
  try {
    const path = join(makeUserFolder('state', root), FILE_NAME);
    await withLock(path, async () => {
      const reads = readCounts(path);
      reads.set(id, (reads.get(id) ?? 0) + 1);
      await writeAtomically(path, JSON.stringify({ version: 1, reads: Object.fromEntries(reads) }));
    });
  } catch (error) {
    log('debug', `could not count a read: ${error}`);
  }
}
