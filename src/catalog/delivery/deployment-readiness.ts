import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { environmentSchema, recordDeployment } from '../../features/delivery/deployments.ts';
import { type Gate, gateSchema } from '../../features/delivery/gates/gate.ts';
import { assertedTestsSchema, USUAL_COVERAGE } from '../../features/delivery/gates/tests.ts';
import { judgeGates } from '../../features/delivery/readiness.ts';
import type { Call, Confirmation } from '../call.ts';
import { remedy } from '../pipeline/permissions.ts';
import { defineTool } from '../tool.ts';

const OPERATIONS = [
  'check_readiness',
  'validate_production',
  'full_audit',
  'test_validation',
  'deployment_history',
  'emergency_override',
] as const;
const ONLY_GATES: Record<string, Gate['name'][]> = {
  test_validation: ['tests', 'coverage'],
  deployment_history: ['history'],
};

const percentage = z.number().min(0).max(100);

function isOverride(args: { operation: string; emergencyBypass: boolean }): boolean {
  return args.operation === 'emergency_override' || args.emergencyBypass;
}

function checkOverride(justification: string | undefined, call: Call): void {
  if (!call.permissions.write) {
    throw new BylawError('permission_denied', 'An override is recorded in a file, and this call may not write.', [
      remedy('write', call)[1],
    ]);
  }
  if (!justification) {
    throw new BylawError('invalid_argument', 'An override needs a businessJustification.', [
      'Say why the release cannot wait. The person sees it, and it is recorded.',
    ]);
  }
}

async function override(environment: string, notes: string, blocking: Gate[], call: Call): Promise<Confirmation> {
  const blockers = blocking.map(({ name, summary }) => `${name}: ${summary}`);
  const answer = await call.confirm({
    action: `Release to ${environment} although these gates block it`,
    details: `${blockers.join('\n')}\n\nThe agent's reason: ${notes}`,
    impact: 'critical',
  });
  if (answer.confirmed) await recordDeployment(call.workspace, { environment, status: 'override', notes, blockers });
  return answer;
}

export const deploymentReadiness = defineTool({
  name: 'deployment_readiness',
  title: 'Judge a release',
  description:
    'Whether the project is ready to deploy, by gates on test and coverage reports, findings, secrets, tasks, git and past deployments. A gate without evidence is unknown, and blocks.',
  input: {
    operation: z.enum(OPERATIONS).default('check_readiness'),
    targetEnvironment: environmentSchema.default('production'),
    runTests: z.boolean().default(false).describe("Run each package's test command first. Needs --allow-exec."),
    requireTestCoverage: percentage.default(USUAL_COVERAGE).describe('Percent of lines.'),
    testResults: assertedTestsSchema.optional(),
    businessJustification: z.string().trim().optional().describe('Why, for emergency_override. The person is asked.'),
  },
  unlisted: {
    strictMode: z.boolean().default(true),
    maxTestFailures: z.int().min(0).default(0),
    testSuiteRequired: z.array(z.string()).default([]),
    blockOnFailingTests: z.boolean().default(true),
    maxRecentFailures: z.int().min(0).default(2),
    deploymentSuccessThreshold: percentage.default(80),
    rollbackFrequencyThreshold: percentage.default(20),
    blockOnRecentFailures: z.boolean().default(true),
    requireAdrCompliance: z.boolean().default(true),
    integrateTodoTasks: z.boolean().default(true),
    emergencyBypass: z.boolean().default(false),
  },
  ignored: [
    'allowMockCode',
    'productionCodeThreshold',
    'mockCodeMaxAllowed',
    'updateHealthScoring',
    'triggerSmartGitPush',
    'approvalRequired',
    'enableMemoryIntegration',
    'migrateExistingHistory',
  ],
  output: {
    ready: z.boolean(),
    blockers: z.array(z.object({ gate: z.string(), message: z.string() })),
    gates: z.array(gateSchema),
    override: z.object({ confirmed: z.boolean(), reason: z.string() }).optional(),
  },
  effects: ['write', 'execute'],
  effectsOf: (args) => [
    ...(isOverride(args) ? ['write' as const] : []),
    ...(args.runTests ? ['execute' as const] : []),
  ],
  writeIsOptional: true,
  async run(args, call) {
    const { operation, targetEnvironment, businessJustification } = args;
    if (isOverride(args)) checkOverride(businessJustification, call);
    const gates = await judgeGates(
      call.workspace,
      { ...args, gates: ONLY_GATES[operation] ?? gateSchema.shape.name.options },
      call,
    );
    const counts = {
      tests: args.blockOnFailingTests,
      history: args.blockOnRecentFailures,
      tasks: args.integrateTodoTasks,
    };
    const advisory = Object.entries(counts).flatMap(([name, blocks]) => (blocks ? [] : name));
    if (advisory.length > 0)
      call.warn(`At the caller's request, a failure of these does not block: ${advisory.join(', ')}.`);
    if (ONLY_GATES[operation]) call.warn(`${operation} judges only some gates. Use check_readiness before a release.`);

    const blocking = gates.filter(
      ({ name, status }) => status === 'unknown' || (status === 'fail' && !advisory.includes(name)),
    );
    const answer =
      isOverride(args) && blocking.length > 0
        ? await override(targetEnvironment, businessJustification ?? '', blocking, call)
        : undefined;
    const blockers = blocking.map(({ name, summary }) => ({ gate: name, message: summary }));
    return { ready: blocking.length === 0 || answer?.confirmed === true, blockers, gates, override: answer };
  },
});
