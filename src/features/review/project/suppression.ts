import * as z from 'zod';
import { BylawError } from '../../../core/errors.ts';

export const suppressionSchema = z.object({
  kind: z.enum(['ignore', 'baseline', 'config', 'rule']),
  file: z.string(),
  line: z.int().optional(),
  description: z.string(),
});

/** Something that a change does to quieten its own review. */
export type Suppression = z.infer<typeof suppressionSchema>;

/** A version that is missing, binary or broken silences nothing; the review itself reports a broken one. */
export async function orNothing<Value>(read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof BylawError && error.type !== 'cancelled') return undefined;
    throw error;
  }
}
