import * as z from 'zod';
import { loadState, type StateFile, updateState } from '../../../core/workspace/state-file.ts';
import { componentSchema } from './score.ts';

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

const FILE: StateFile<ScoreStore> = {
  name: 'scores.json',
  version: 1,
  schema: storeSchema,
  empty: { history: [] },
  fix: 'Mend the file, or remove it to start anew. docs/analysis.md shows its format.',
};

export const loadScores = (root: string): ScoreStore => loadState(root, FILE);

export function updateScores(root: string, change: (store: ScoreStore) => ScoreStore): Promise<ScoreStore> {
  return updateState(root, FILE, (store) => {
    const { weights, history } = change(store);
    return { weights, history: history.slice(-MOST_ENTRIES) };
  });
}
