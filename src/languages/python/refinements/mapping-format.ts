import type { Refinement } from '../rule.ts';

/** Ruff counts a mapping as one value too many, though `%` accepts one with any number of placeholders. */
export const mappingFormat: Refinement = {
  codes: ['F507'],
  judge: ({ text }, { start, end }) => (/\b(locals|vars|dict)\(/.test(text.slice(start, end)) ? 'drop' : 'keep'),
};
