import * as z from 'zod';
import { COMPONENTS, componentSchema, overallOf, type Values, type Weights } from './score.ts';
import { entrySchema, type ScoreStore } from './store.ts';

const MOST_SHOWN = 20;

const trendSchema = z.object({
  direction: z.enum(['improving', 'declining', 'steady']),
  change: z.number().describe('Since the latest earlier record.'),
  since: z.string(),
  changeSinceFirst: z.number(),
});

export const trendsShape = {
  trends: z
    .partialRecord(z.enum([...componentSchema.options, 'overall']), trendSchema)
    .describe('Of the scores that were recorded before.'),
  history: z
    .array(entrySchema.extend({ overall: z.number().nullable() }))
    .optional()
    .describe(`The last ${MOST_SHOWN} records, oldest first.`),
};

type Trends = z.output<z.ZodObject<typeof trendsShape>>;
type Entry = ScoreStore['history'][number];

function trendOf(
  now: number | null | undefined,
  past: [Entry, number | null | undefined][],
): z.output<typeof trendSchema> | undefined {
  const known = past.flatMap(([{ timestamp }, value]) => (typeof value === 'number' ? { timestamp, value } : []));
  const [first, last] = [known[0], known.at(-1)];
  if (typeof now !== 'number' || !first || !last) return undefined;
  const changeFrom = (value: number): number => Math.round((now - value) * 10) / 10;
  const change = changeFrom(last.value);
  const direction = change > 0 ? 'improving' : change < 0 ? 'declining' : 'steady';
  return { direction, change, since: last.timestamp, changeSinceFirst: changeFrom(first.value) };
}

/** Compares today's scores with those recorded. Overall scores compare only where the same components had evidence. */
export function trendsOf(now: Values, history: readonly Entry[], weights: Weights): Trends['trends'] {
  const scored = (values: Values): string => COMPONENTS.filter((name) => typeof values[name] === 'number').join();
  const alike = history.filter(({ scores }) => scored(scores) === scored(now));
  const trends = [
    [
      'overall',
      trendOf(
        overallOf(now, weights),
        alike.map((entry) => [entry, overallOf(entry.scores, weights)]),
      ),
    ],
    ...COMPONENTS.map((name) => [
      name,
      trendOf(
        now[name],
        history.map((entry) => [entry, entry.scores[name]]),
      ),
    ]),
  ];
  return Object.fromEntries(trends.filter(([, trend]) => trend));
}

export function latestRecords(history: readonly Entry[], weights: Weights): Trends['history'] {
  return history.slice(-MOST_SHOWN).map((entry) => ({ ...entry, overall: overallOf(entry.scores, weights) }));
}
