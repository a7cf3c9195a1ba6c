import { omit, sumBy } from 'es-toolkit';
import * as z from 'zod';
import { BylawError } from '../../../core/errors.ts';
import { findCommit } from '../../../core/git/revisions.ts';
import { examine } from '../health.ts';
import type { Survey } from '../survey.ts';
import { scoreComponents } from './components.ts';
import { narrowToIntent } from './intent.ts';
import {
  byComponent,
  COMPONENTS,
  type Component,
  componentSchema,
  EQUAL_WEIGHTS,
  overallOf,
  scoreSchema,
  valuesOf,
  type Weights,
} from './score.ts';
import { loadScores, type ScoreStore, updateScores } from './store.ts';
import { latestRecords, trendsOf, trendsShape } from './trends.ts';

export const OPERATIONS = [
  'recalculate_scores',
  'sync_scores',
  'diagnose_scores',
  'optimize_weights',
  'reset_scores',
  'get_score_trends',
  'get_intent_scores',
] as const;

export interface ScoreRequest {
  operation: (typeof OPERATIONS)[number];
  components: readonly Component[];
  weights?: Partial<Weights>;
  previewOnly: boolean;
  preserveHistory: boolean;
  intentId?: string;
  todoPath?: string;
}

export const scoreReportShape = {
  overall: z.number().nullable().describe('The weighted mean of the components that have a score.'),
  components: z.partialRecord(componentSchema, scoreSchema),
  weights: z.record(componentSchema, z.number()),
  ...trendsShape,
  saved: z.boolean().describe('Whether this call changed the recorded scores or weights.'),
};

const INTENT_COMPONENTS: Component[] = ['task_completion', 'architecture_compliance'];

export function wouldSave({
  operation,
  previewOnly,
  weights,
}: Pick<ScoreRequest, 'operation' | 'previewOnly'> & { weights?: object }): boolean {
  const saves =
    ['recalculate_scores', 'sync_scores', 'reset_scores'].includes(operation) ||
    (operation === 'optimize_weights' && weights !== undefined);
  return saves && !previewOnly;
}

/** The components that are not named share what is left of 1, and the whole is scaled to 1. */
function completed(given: Partial<Weights>): Weights {
  const unnamed = COMPONENTS.filter((name) => given[name] === undefined).length;
  const named = sumBy(COMPONENTS, (name) => given[name] ?? 0);
  const filled = byComponent((name) => given[name] ?? Math.max(1 - named, 0) / unnamed);
  const total = sumBy(COMPONENTS, (name) => filled[name]);
  if (total === 0)
    throw new BylawError('invalid_argument', 'Every weight is 0.', ['Give at least one component a weight above 0.']);
  return byComponent((name) => Math.round((filled[name] / total) * 1e4) / 1e4);
}

function afterReset({ history }: ScoreStore, { components, preserveHistory }: ScoreRequest): ScoreStore {
  if (preserveHistory) return { history };
  const kept = history.map((entry) => ({ ...entry, scores: omit(entry.scores, components) }));
  return { history: kept.filter(({ scores }) => Object.keys(scores).length > 0) };
}

/** What `smart_score` does. Scores are always computed anew; the store holds only weights and the past. */
export async function runScoring(
  survey: Survey,
  request: ScoreRequest,
  maySave: boolean,
): Promise<z.output<z.ZodObject<typeof scoreReportShape>>> {
  const { operation, intentId, todoPath } = request;
  const { root } = survey.scope.workspace;
  const isIntent = operation === 'get_intent_scores';
  if (isIntent && !intentId)
    throw new BylawError('invalid_argument', 'get_intent_scores needs an intentId.', [
      'Give the id of a task or a decision, or a heading of TODO.md.',
    ]);
  const custom = request.weights && completed(request.weights);
  const prepare = (store: ScoreStore): ScoreStore => {
    if (operation === 'reset_scores') return afterReset(store, request);
    return operation === 'optimize_weights' && custom ? { ...store, weights: custom } : store;
  };
  const before = prepare(loadScores(root));
  const weights = custom ?? before.weights ?? EQUAL_WEIGHTS;

  const health = await examine(survey, todoPath);
  const components = isIntent
    ? await scoreComponents(await narrowToIntent(health, intentId ?? '', todoPath), INTENT_COMPONENTS, true)
    : await scoreComponents(health, request.components, operation === 'diagnose_scores');
  const scores = valuesOf(components);

  const isRecorded = operation === 'recalculate_scores' || operation === 'sync_scores';
  const hasScore = Object.values(scores).some((score) => score !== null);
  const saved = maySave && wouldSave(request) && (hasScore || !isRecorded);
  if (saved) {
    const entry = { timestamp: new Date().toISOString(), commit: await findCommit(root), scores };
    await updateScores(root, (store) =>
      isRecorded ? { ...store, history: [...store.history, entry] } : prepare(store),
    );
  }
  return {
    overall: overallOf(scores, weights),
    components,
    weights,
    trends: isIntent ? {} : trendsOf(scores, before.history, weights),
    ...(operation === 'get_score_trends' && { history: latestRecords(before.history, weights) }),
    saved,
  };
}
