import * as z from 'zod';
import { findingSchema } from '../../../core/finding.ts';
import { commandSchema } from '../../commands/command.ts';
import { failureSchema } from './failure.ts';

const frameSchema = z.object({
  file: z.string(),
  line: z.int(),
  function: z.string().optional(),
  code: z.string().optional().describe('The line as it is now.'),
});

export const diagnosisSchema = z.object({
  summary: z.string(),
  errors: z.array(
    failureSchema.extend({ frames: z.array(frameSchema).describe("The project's own, innermost first.") }),
  ),
  failedTests: z.array(z.string()),
  commits: z
    .array(
      z.object({
        commit: z.string(),
        date: z.string(),
        author: z.string(),
        subject: z.string(),
        files: z.array(z.string()),
      }),
    )
    .describe('The latest that changed those files.'),
  uncommitted: z.array(z.string()).describe('Those of the files that differ from the last commit.'),
  findings: z.array(findingSchema).describe('What a review finds near the frames.'),
  memories: z.array(z.object({ entity: z.string(), observation: z.string() })),
  testPlan: z.array(
    z.object({
      description: z.string(),
      ...commandSchema.pick({ command: true, cwd: true, before: true, env: true }).partial().shape,
    }),
  ),
});

export type Diagnosis = z.output<typeof diagnosisSchema>;
export type ProjectFrame = z.output<typeof frameSchema>;
