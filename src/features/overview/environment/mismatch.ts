import * as z from 'zod';
import { severitySchema } from '../../../core/finding.ts';
import { placeSchema } from '../place.ts';

export const mismatchSchema = z.object({
  kind: z.enum(['undeclared-variable', 'unused-variable', 'version-conflict', 'unsupported-version']),
  name: z.string().describe('The variable, the runtime or the service.'),
  severity: severitySchema,
  message: z.string(),
  evidence: z.array(placeSchema),
});

export type Mismatch = z.output<typeof mismatchSchema>;

export const MOST_PLACES = 5;
