import { plural } from '../../../core/strings.ts';
import { spoken } from '../../commands/command.ts';
import { projectCommands } from '../../commands/find.ts';
import { testSuites } from '../../commands/suites.ts';
import { loadDeployments } from '../../delivery/deployments.ts';
import { tasksGate } from '../../delivery/gates/project.ts';
import { usualTestGates } from '../../delivery/gates/tests.ts';
import { findReports } from '../../delivery/reports/find.ts';
import { projectSteps } from '../../delivery/steps.ts';
import { type Adviser, some, step } from './step.ts';

export const tests: Adviser = {
  concerns: ['testing', 'release'],
  async advise({ survey: { scope, sources } }) {
    if (sources.length === 0) return [];
    const reports = await findReports(scope.workspace, scope);
    const gates = await usualTestGates(reports);
    const args = { operation: 'test_validation' };
    const failed = gates
      .filter(({ status }) => status === 'fail')
      .map(({ name, summary, evidence }) =>
        step(
          name === 'tests' ? 'Fix the failing tests' : 'Raise the coverage',
          [summary, ...evidence.slice(0, 1)].join(' '),
          'deployment_readiness',
          args,
        ),
      );
    if (gates[0]?.status !== 'unknown') return failed;
    const { suites } = testSuites(await projectCommands(scope.workspace, scope));
    const files = plural(sources.filter(({ role }) => role === 'tests').length, 'test file');
    const reason = `The project has ${files}, and no current report of a run.`;
    return [
      suites.length > 0
        ? step(
            'Run the tests',
            `${reason} ${suites.length > 1 ? 'Its commands are' : 'Its command is'} ${some(suites.map(spoken))}.`,
            'deployment_readiness',
            {
              ...args,
              runTests: true,
            },
          )
        : step(
            'Give the project a test command',
            `${reason} No file says how to run them.`,
            'deployment_readiness',
            args,
          ),
      ...failed,
    ];
  },
};

export const releaseBlockers: Adviser = {
  concerns: ['release'],
  async advise({ survey: { scope } }) {
    const { status, summary, evidence } = await tasksGate(scope.workspace, { signal: scope.signal });
    const last = loadDeployments(scope.workspace).at(-1);
    return [
      status === 'fail' &&
        step('Finish the tasks that block a release', `${summary} ${some(evidence)}`, 'deployment_readiness'),
      (last?.status === 'failed' || last?.status === 'rolled_back') &&
        step(
          'Look into the last deployment',
          `The one to ${last.environment} at ${last.timestamp} has the status ${last.status}.`,
          'analyze_deployment_progress',
        ),
    ].filter((each) => each !== false);
  },
};

export const deployment: Adviser = {
  concerns: ['release'],
  async advise({ survey: { scope } }) {
    const steps = (await projectSteps(scope.workspace, 'production', scope)).steps.filter(
      ({ phase }) => phase !== 'install' && phase !== 'test',
    );
    const reason = `They come from ${some([...new Set(steps.map(({ evidence }) => evidence.replace(/:\d+$/, '')))])}.`;
    return steps.length > 0 ? [step("Follow the project's release steps", reason, 'generate_deployment_guidance')] : [];
  },
};
