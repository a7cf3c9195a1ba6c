import * as z from 'zod';

export const blockerSchema = z.object({
  kind: z.enum(['secret', 'unscanned', 'tests', 'branch', 'remote', 'rejected']),
  message: z.string(),
  commit: z.string().optional(),
  file: z.string().optional(),
  line: z.int().optional(),
});

export type Blocker = z.output<typeof blockerSchema>;
