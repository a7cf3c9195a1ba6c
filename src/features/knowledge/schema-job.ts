import type { Job } from '../../core/jobs/job.ts';

export interface Validation {
  /** Every schema that could be read, by path, since one may refer to another. */
  schemas: Record<string, unknown>;
  schema: string;
  value: unknown;
}

export interface Mismatch {
  keys: (string | number)[];
  problem: string;
}

/** A schema's patterns and references can run for ever, so it is applied in an analyser. */
export const validateSchemaJob: Job<Validation, Mismatch[]> = { name: 'validate-schema' };
