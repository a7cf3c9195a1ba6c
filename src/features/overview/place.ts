import * as z from 'zod';

export const placeSchema = z.object({ file: z.string(), line: z.int() });
export type Place = z.output<typeof placeSchema>;

export const citationSchema = placeSchema.extend({ text: z.string() });
export type Citation = z.output<typeof citationSchema>;

export const showPlace = ({ file, line }: Place): string => `${file}:${line}`;
