import * as z from 'zod';
import { plural } from '../../core/strings.ts';
import { gateSchema } from '../../features/delivery/gates/gate.ts';
import { assertedTestsSchema } from '../../features/delivery/gates/tests.ts';
import { type Blocker, blockerSchema } from '../../features/delivery/push/blocker.ts';
import { pushSafely } from '../../features/delivery/push/push.ts';
import { defineTool } from '../tool.ts';

const MOST_COMMITS_LISTED = 50;

export const smartGitPush = defineTool({
  name: 'smart_git_push',
  title: 'Push safely',
  description:
    'Push a git branch, unless an outgoing commit adds a secret or tests are known to fail. Never forces, and never prompts for a password.',
  input: {
    branch: z.string().optional().describe('Default: the current branch.'),
    message: z.string().optional().describe('Commit what is staged with this message first.'),
    testResults: assertedTestsSchema.optional(),
    dryRun: z.boolean().default(false),
    skipSecurity: z.boolean().default(false).describe('Ask the person to allow the push in spite of secrets.'),
    forceUnsafe: z
      .boolean()
      .default(false)
      .describe('Ask the person to allow it in spite of secrets or failing tests.'),
  },
  output: {
    pushed: z.boolean(),
    blockers: z.array(blockerSchema),
    remote: z.string().optional(),
    branch: z.string().optional(),
    outgoing: z.int().describe('How many commits the remote lacked.'),
    commits: z.array(z.string()).describe(`The newest ${MOST_COMMITS_LISTED} of them.`),
    tests: gateSchema.optional(),
  },
  effects: ['execute', 'network'],
  async run({ skipSecurity, forceUnsafe, ...options }, call) {
    const waivable = [
      ...(skipSecurity || forceUnsafe ? ['secret', 'unscanned'] : []),
      ...(forceUnsafe ? ['tests'] : []),
    ];
    const waive = async (blockers: readonly Blocker[], destination: string): Promise<boolean> => {
      if (!blockers.every(({ kind }) => waivable.includes(kind))) return false;
      const { confirmed, reason } = await call.confirm({
        action: `Push to ${destination} in spite of ${plural(blockers.length, 'blocker')}`,
        details: blockers.map(({ message }) => message).join('\n'),
        impact: 'critical',
      });
      call.warn(
        confirmed
          ? `The person allowed the push past ${plural(blockers.length, 'blocker')}.`
          : `The checks were not skipped. ${reason}`,
      );
      return confirmed;
    };
    const { commits, ...result } = await pushSafely(call.workspace, { ...options, waive }, call);
    return { ...result, outgoing: commits.length, commits: commits.slice(0, MOST_COMMITS_LISTED) };
  },
});
