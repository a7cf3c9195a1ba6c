import * as z from 'zod';
import type { Adr } from '../decisions/adr.ts';
import { stancesOf } from '../governance/prose/stances.ts';
import { roles } from '../governance/tables.ts';
import type { Technology } from '../inventory/technologies.ts';

export const bearingSchema = z.object({
  adr: z.string(),
  path: z.string(),
  line: z.int(),
  isConflict: z.boolean(),
  message: z.string(),
});
export type Bearing = z.output<typeof bearingSchema>;

/** A project seldom wants two technologies in one role. */
export function areRivals(a: Technology, b: Technology): boolean {
  return a !== b && a.category === b.category && roles()[a.category] !== undefined;
}

/** What the decisions in force say of a technology: one chooses it, turns it down, or chooses a rival. */
export function bearingsOn(technology: Technology, adrs: readonly Adr[]): Bearing[] {
  const found = adrs
    .filter(({ standing }) => standing === 'binding')
    .flatMap((adr) => {
      const { chosen, shunned } = stancesOf(adr);
      const own = chosen.find((stance) => stance.technology === technology);
      const against = shunned.find(({ term }) => term.technology === technology);
      const rival = chosen.find((stance) => areRivals(stance.technology, technology));
      const stance = own ?? against ?? rival;
      if (!stance) return [];
      const verb = stance === against ? 'turns down' : 'chooses';
      const message = `"${adr.title}" ${[verb, stance.term.technology?.name, stance.limit].filter(Boolean).join(' ')}.`;
      return {
        adr: adr.id,
        path: adr.path,
        line: stance.clause.sentence.line,
        isConflict: !own,
        message,
        isRival: stance === rival,
      };
    });
  const isChosen = found.some(({ isConflict }) => !isConflict);
  return found.filter(({ isRival }) => !(isRival && isChosen)).map(({ isRival: _isRival, ...bearing }) => bearing);
}
