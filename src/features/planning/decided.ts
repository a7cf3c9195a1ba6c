import * as z from 'zod';
import type { Adr } from '../decisions/adr.ts';
import type { Technology } from '../inventory/technologies.ts';
import { stancesOf } from '../prose/stances.ts';
import { roles } from '../prose/tables.ts';

export const decidedSchema = z.object({
  adr: z.string(),
  path: z.string(),
  line: z.int(),
  isConflict: z.boolean(),
  message: z.string(),
});
export type Decided = z.output<typeof decidedSchema>;

/** A project seldom wants two technologies in one role. */
export function areRivals(a: Technology, b: Technology): boolean {
  return a !== b && a.category === b.category && roles()[a.category] !== undefined;
}

/** What the decisions in force say of a technology: one chooses it, turns it down, or chooses a rival. */
export function decisionsOn(technology: Technology, adrs: readonly Adr[]): Decided[] {
  const found = adrs
    .filter(({ standing }) => standing === 'binding')
    .flatMap((adr) => {
      const { chosen, ruledOut } = stancesOf(adr);
      const own = chosen.find((stance) => stance.technology === technology);
      const against = ruledOut.find(({ term }) => term.technology === technology);
      const rival = chosen.find((stance) => areRivals(stance.technology, technology));
      const stance = own ?? against ?? rival;
      if (!stance) return [];
      const verb = stance === against ? 'turns down' : 'chooses';
      const message = `"${adr.title}" ${[verb, stance.term.technology?.name, stance.limit].filter(Boolean).join(' ')}.`;
      return {
        adr: adr.id,
        path: adr.path,
        line: stance.sentence.line,
        isConflict: !own,
        message,
        isRival: stance === rival,
      };
    });
  const isChosen = found.some(({ isConflict }) => !isConflict);
  return found.filter(({ isRival }) => !(isRival && isChosen)).map(({ isRival: _isRival, ...decided }) => decided);
}
