export type Keeping = 'in memory' | 'on disk' | 'watched';

let keeping: Keeping = 'in memory';

/** A short command keeps its listing on disk for the next one. A process that stays watches the folders instead. */
export function keepListings(how: Exclude<Keeping, 'in memory'>): void {
  if (keeping !== 'watched') keeping = how;
}

export const howListingsAreKept = (): Keeping => keeping;
