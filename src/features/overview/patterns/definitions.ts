import * as z from 'zod';
import { citationSchema } from '../place.ts';
import { table } from '../tables.ts';

const regex = (flags: string): z.ZodType<RegExp> => z.string().transform((source) => new RegExp(source, flags));

const signSchema = z.strictObject({
  path: regex('i').optional(),
  code: regex('g').optional(),
  category: z.string().optional(),
});

export type Sign = z.output<typeof signSchema>;

export const definitions = table(
  'patterns',
  z.record(
    z.string(),
    z.strictObject({
      description: z.string(),
      aliases: z.array(z.string()).default([]),
      need: z.int().default(1),
      signs: z.array(signSchema).default([]),
      tiers: z.array(z.array(z.string())).default([]),
    }),
  ),
);

export const patternSchema = z.object({
  name: z.string(),
  description: z.string(),
  packages: z.array(z.string()).describe('The folders of the packages that show it.'),
  evidence: z.array(citationSchema),
  exceptions: z.array(citationSchema).optional().describe('Imports that run against it.'),
  uri: z.string(),
});

export type Pattern = z.output<typeof patternSchema>;
export type Sighting = Pick<Pattern, 'evidence' | 'exceptions'>;

/** The first of each list, then the second of each, so that a shortened list still shows every kind. */
export function interleave<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return lists
    .flatMap((list) => list.map((item, index) => ({ item, index })))
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item);
}
