import type * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';

/** A table of `data/analysis`, read on first use. */
export function table<Schema extends z.ZodType>(name: string, schema: Schema): () => z.output<Schema> {
  return lazy(() => schema.parse(readDataTable(`analysis/${name}.yaml`)));
}
