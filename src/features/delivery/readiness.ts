import type { Control } from '../../core/async.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { reviewProject } from '../review/project/review-project.ts';
import { loadDeployments } from './deployments.ts';
import { type HistoryLimits, historyGate } from './gates/deployments.ts';
import type { Gate } from './gates/gate.ts';
import { gitGate, judgeFindings, tasksGate } from './gates/project.ts';
import { runTestsGate } from './gates/run-tests.ts';
import { type AssertedTests, coverageGate, type TestLimits, testsGate, withAssertion } from './gates/tests.ts';
import { findReports, type Reports } from './reports/find.ts';

export interface ReadinessOptions extends TestLimits, HistoryLimits {
  /** The gates to judge. */
  gates: readonly Gate['name'][];
  targetEnvironment: string;
  requireTestCoverage: number;
  /** Important findings block, and not only critical ones. */
  strictMode: boolean;
  requireAdrCompliance: boolean;
  runTests: boolean;
  testResults?: AssertedTests;
}

/** A run's exit code decides, unless a report knows more: a failure that the command hid, or the required suites. */
async function judgeTests(run: Gate | undefined, reports: Reports, options: ReadinessOptions): Promise<Gate> {
  const reported = await testsGate(reports, options);
  const reportDecides = run?.status === 'pass' && (reported.status === 'fail' || options.testSuiteRequired.length > 0);
  return withAssertion(run && !reportDecides ? run : reported, options.testResults);
}

export async function judgeGates(workspace: Workspace, options: ReadinessOptions, control: Control): Promise<Gate[]> {
  const wants = (name: Gate['name']): boolean => options.gates.includes(name);
  const gates: Gate[] = [];
  // The tests run first, because they may write the reports.
  const run = options.runTests && wants('tests') ? await runTestsGate(workspace, control) : undefined;
  const reports = await findReports(workspace, control);
  if (wants('tests')) gates.push(await judgeTests(run, reports, options));
  if (wants('coverage')) gates.push(await coverageGate(reports, options.requireTestCoverage));
  if (wants('findings')) {
    const only = options.requireAdrCompliance ? undefined : ['practices', 'secrets'];
    const review = await reviewProject(workspace, { only }, control);
    gates.push(...judgeFindings(review, reports, options.strictMode ? 'important' : 'critical'));
  }
  if (wants('tasks')) gates.push(await tasksGate(workspace, control));
  if (wants('git')) gates.push(await gitGate(workspace, reports));
  if (wants('history')) gates.push(historyGate(loadDeployments(workspace, options.targetEnvironment), options));
  return gates;
}
