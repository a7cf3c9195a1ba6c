import { sumBy } from 'es-toolkit';
import * as z from 'zod';

export const COMPONENTS = [
  'task_completion',
  'deployment_readiness',
  'architecture_compliance',
  'security_posture',
  'code_quality',
] as const;
export const componentSchema = z.enum(COMPONENTS);
export type Component = z.output<typeof componentSchema>;

export const scoreSchema = z.object({
  score: z.number().nullable().describe('From 0 to 100, or null without evidence.'),
  formula: z.string(),
  inputs: z.record(z.string(), z.number()),
  unknown: z.string().optional().describe('What would give it a score.'),
  losses: z.array(z.string()).optional().describe('For diagnose_scores: what keeps it from 100, the worst first.'),
});
export type Score = z.output<typeof scoreSchema>;

export type Scores = Partial<Record<Component, Score>>;
export type Values = Partial<Record<Component, number | null>>;
export type Weights = Record<Component, number>;

export function byComponent<Value>(valueFor: (component: Component) => Value): Record<Component, Value> {
  return Object.fromEntries(COMPONENTS.map((name) => [name, valueFor(name)])) as Record<Component, Value>;
}

export const EQUAL_WEIGHTS = byComponent(() => 1 / COMPONENTS.length);

export function valuesOf(scores: Scores): Values {
  return Object.fromEntries(Object.entries(scores).map(([name, { score }]) => [name, score]));
}

/** The weighted mean of the components that have a score. */
export function overallOf(values: Values, weights: Weights): number | null {
  const known = COMPONENTS.filter((name) => typeof values[name] === 'number');
  const weight = sumBy(known, (name) => weights[name]);
  return weight > 0
    ? Math.round((sumBy(known, (name) => (values[name] ?? 0) * weights[name]) / weight) * 10) / 10
    : null;
}
