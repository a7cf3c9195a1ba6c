import * as z from 'zod';

export const stepSchema = z.strictObject({
  id: z.string().regex(/^[\w-]{1,60}$/),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()).default({}),
});

export type Step = z.output<typeof stepSchema>;
