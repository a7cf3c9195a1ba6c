import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';

const alternatives = z.array(z.string());
/** Matches a whole name. */
const names = alternatives.transform((list) => new RegExp(`^(?:${list.join('|')})$`));
/** Matches anywhere, in any letter case. */
const words = alternatives.transform((list) => new RegExp(list.join('|'), 'i'));

const schema = z.strictObject({
  routes: z.strictObject({
    guard: words,
    permission: words,
    open: words,
    openMark: words,
    checksItself: words,
    ownership: words,
  }),
  python: z.strictObject({
    neverReturns: names,
    keepsArguments: names,
    keepsObject: names,
    validators: words,
    sinks: z.strictObject({ path: names, url: names }),
    blocks: names,
    coroutines: names,
    djangoQueries: names,
    connections: names,
  }),
  script: z.strictObject({ promises: names, sources: words, sanitisers: words, validators: words }),
});

/** What the checks know of libraries and of naming habits. */
export const vocabulary = lazy(() => schema.parse(readDataTable('checks/vocabulary.yaml')));
