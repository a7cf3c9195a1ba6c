import * as z from 'zod';
import { unifiedDiff } from '../../core/diff.ts';
import { skippedSchema } from '../../core/scope.ts';
import { fixProject } from '../../features/review/project/fix-project.ts';
import { defineTool } from '../tool.ts';

export const applyFixes = defineTool({
  name: 'apply_fixes',
  title: 'Apply safe fixes',
  description:
    'Fix the findings whose fixes keep behaviour. Each file is reviewed again, and a fix that breaks parsing or adds a finding is dropped.',
  input: {
    paths: z.array(z.string()).optional().describe('Default: the whole project.'),
    dryRun: z.boolean().default(false).describe('Show the diffs, and write nothing.'),
  },
  paths: ['paths'],
  output: {
    files: z.array(
      z.object({ file: z.string(), fixed: z.array(z.object({ rule: z.string(), line: z.int() })), diff: z.string() }),
    ),
    fixedCount: z.int(),
    written: z.boolean(),
    skipped: z.array(skippedSchema),
  },
  effects: ['write'],
  effectsOf: ({ dryRun }) => (dryRun ? [] : ['write']),
  async run(args, call) {
    const { files, skipped } = await fixProject(call.workspace, args, call);
    return {
      files: files.map(({ file, fixed, before, after }) => ({ file, fixed, diff: unifiedDiff(file, before, after) })),
      fixedCount: files.reduce((count, { fixed }) => count + fixed.length, 0),
      written: !args.dryRun && files.length > 0,
      skipped,
    };
  },
});
