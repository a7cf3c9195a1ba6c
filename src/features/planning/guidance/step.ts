import * as z from 'zod';
import type { Health } from '../../overview/health.ts';
import type { Board } from '../../tasks/board.ts';
import type { Concern } from '../words.ts';

export const guidanceStepSchema = z.object({
  title: z.string(),
  reason: z.string().describe('What in the project calls for it.'),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()),
});

export type Step = z.output<typeof guidanceStepSchema>;

/** The project as it stands. */
export interface Situation extends Health {
  board: Board;
  concerns: readonly Concern[];
}

/** Gives steps only where it finds something to do, and runs only if one of its concerns is raised. */
export interface Adviser {
  concerns: readonly Concern[];
  advise(situation: Situation): Step[] | Promise<Step[]>;
}

export function step(title: string, reason: string, tool: string, args: Step['arguments'] = {}): Step {
  return { title, reason, tool, arguments: args };
}

/** How many steps of one kind are given. The tools that they call list the rest. */
export const MOST_OF_A_KIND = 3;

export function some(names: readonly string[]): string {
  const rest = names.length - MOST_OF_A_KIND;
  return names.slice(0, MOST_OF_A_KIND).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
