import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';

const words = z.array(z.string());
const either = (list: string[]): string => `(?:${list.join('|')})`;
const ending = words.transform((list) => new RegExp(`(?:^|_)${either(list)}(?:_?\\d)?$`));

const schema = z.strictObject({
  secretlint: z.record(z.string(), z.string()),
  tokens: z
    .record(z.string(), z.string())
    .transform((tokens) =>
      Object.entries(tokens).map(([type, source]) => ({ type, pattern: new RegExp(source, 'dg') })),
    ),
  pairs: words.transform((sources) => sources.map((source) => new RegExp(source, 'dg'))),
  passwordNames: ending,
  keyNames: ending,
  harmlessNames: words.transform((list) => new RegExp(`(?:^|_)${either(list)}_`)),
  referenceNames: ending,
  harmlessValues: words.transform((list) => new RegExp(`^${either(list)}`)),
  placeholderParts: words.transform((list) => new RegExp(either(list), 'i')),
  placeholderWords: words.transform((list) => new Set(list)),
});

export const vocabulary = lazy((): z.output<typeof schema> => schema.parse(readDataTable('secrets.yaml')));
