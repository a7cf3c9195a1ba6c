import * as z from 'zod';

export const adrDirectory = z.string().optional();

/** An id, or a number in any spelling. */
export const adrId = z.union([z.string().min(1), z.int().min(0).transform(String)]);
