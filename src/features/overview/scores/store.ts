import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { conform, refuseNewerVersion } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import { writeAtomically } from '../../../core/workspace/durable.ts';
import { withLock } from '../../../core/workspace/lock.ts';
import { readTextFile } from '../../../core/workspace/text-file.ts';
import { makeUserFolder, userFolder } from '../../../core/workspace/user-folders.ts';
import { componentSchema } from './score.ts';

const FILE = 'scores.json';
const VERSION = 1;
const MOST_ENTRIES = 500;

export const entrySchema = z.object({
  timestamp: z.string(),
  commit: z.string().optional(),
  scores: z.partialRecord(componentSchema, z.number().nullable()),
});

const storeSchema = z.object({
  weights: z.record(componentSchema, z.number().min(0)).optional(),
  history: z.array(entrySchema),
});

/** A person's weights and past scores for one project, oldest first. */
export type ScoreStore = z.output<typeof storeSchema>;

export function loadScores(root: string): ScoreStore {
  const path = join(userFolder('state', root), FILE);
  if (!existsSync(path)) return { history: [] };
  const shown = `${FILE} in Bylaw's state folder`;
  const document = parseJson(readTextFile(path, shown).text, shown);
  refuseNewerVersion(document, VERSION);
  return conform(
    document,
    storeSchema,
    'Mend the file, or remove it to start anew. docs/analysis.md shows its format.',
  );
}

export function updateScores(root: string, change: (store: ScoreStore) => ScoreStore): Promise<ScoreStore> {
  const path = join(makeUserFolder('state', root), FILE);
  return withLock(path, async () => {
    const { weights, history } = change(loadScores(root));
    const store = { weights, history: history.slice(-MOST_ENTRIES) };
    await writeAtomically(path, `${JSON.stringify({ version: VERSION, ...store })}\n`);
    return store;
  });
}
