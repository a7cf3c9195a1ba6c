import * as z from 'zod';

export const adrDirectory = z.string().optional();

/** An id, or a number in any spelling. */
export const adrId = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string());

/** Takes "Accepted" for "accepted". */
export function anyCase<Choice extends z.ZodType>(choice: Choice): z.ZodType<z.output<Choice>> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase().replace('superceded', 'superseded') : value),
    choice,
  );
}
