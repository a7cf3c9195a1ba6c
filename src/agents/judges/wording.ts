// The command judge uses this, so it imports nothing that is slow to load.
import { abbreviate, oneLine, plural, printable } from '../../core/strings.ts';

/** More would crowd the agent's context. */
export const MOST_SHOWN = 10;

/** One thing that the agent is told of, and the lines that explain it. */
export type Item = readonly [string, ...string[]];

export function listed(title: string, items: readonly Item[], ending?: string): string {
  const lines = items
    .slice(0, MOST_SHOWN)
    .map((item) => `- ${item.map((line) => printable(abbreviate(oneLine(line), 400))).join('\n  ')}`);
  const rest = items.length > MOST_SHOWN ? [`And ${plural(items.length - MOST_SHOWN, 'other')}.`] : [];
  return [title, ...lines, ...rest, ...(ending ? [ending] : [])].join('\n');
}

export function unappliedRules(problems: readonly string[]): string | undefined {
  const items = problems.map((problem): Item => [problem]);
  return items.length > 0 ? listed('Bylaw did not apply these rules, because they are broken:', items) : undefined;
}
