import { groupBy } from '../../core/strings.ts';

interface Costed {
  subject: string;
  cost: number;
}

/** The cost per hundred lines at which a rating loses each of its four points. */
const STEPS = [1.5, 4.5, 8, 12];
const MOST_EXCESS = 2;
/** A smell that costs this much is `important`. */
export const IMPORTANT_COST = 3;

/** The weight at the limit, rising to twice that at double the limit. */
export function costOf(size: number, { limit, weight }: { limit: number; weight: number }): number {
  return weight * Math.min(Math.max(size / (limit + 1), 1), MOST_EXCESS);
}

/** Smells in one function overlap, as a long one is often complex too, so all but its worst count half. */
export function totalCost(smells: readonly Costed[]): number {
  return [...groupBy(smells, ({ subject }) => subject).values()].reduce((total, together) => {
    const costs = together.map(({ cost }) => cost);
    return total + (costs.reduce((a, b) => Math.max(a, b)) + costs.reduce((a, b) => a + b)) / 2;
  }, 0);
}

/**
 * From 1 to 5. Short code is judged as 60 lines, so that one small smell does not sink it. Past 150, lines count ever
 * less, so that length does not hide what is wrong.
 */
export function rate(smells: readonly Costed[], codeLines: number): number {
  const density = (totalCost(smells) * 100) / Math.max(Math.min(codeLines, Math.sqrt(codeLines * 150)), 60);
  const best = smells.some(({ cost }) => cost >= IMPORTANT_COST) ? 4 : 5;
  return Math.min(best, 5 - STEPS.filter((step) => density >= step).length);
}
