import * as z from 'zod';
import { table } from '../tables.ts';

export const GROUPS = ['containers', 'ci', 'infrastructure'] as const;

const names = z.array(z.string());

export const settings = table(
  'environment',
  z.strictObject({
    files: z.array(
      z.strictObject({ group: z.enum(GROUPS), kind: z.string(), globs: names, holds: z.string().default('') }),
    ),
    provided: names,
    releases: z.record(
      z.string(),
      z.strictObject({ numbers: z.int(), images: names, service: z.boolean().default(false) }),
    ),
  }),
);
