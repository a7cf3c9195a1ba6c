import type { Control } from '../../../core/async.ts';
import { skip } from '../../../core/scope.ts';
import { plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type Command, spoken } from '../../commands/command.ts';
import { projectCommands } from '../../commands/find.ts';
import { testSuites } from '../../commands/suites.ts';
import { runCommand } from '../run-command.ts';
import { type Gate, gate } from './gate.ts';

async function judgeRun(workspace: Workspace, suite: Command, control: Control): Promise<Gate> {
  try {
    // A release's tests often need a database.
    const { success, exitCode, failures, output } = await runCommand(workspace, suite, { network: true }, control);
    if (exitCode === null) return gate('tests', 'unknown', `${spoken(suite)} was stopped at a limit.`);
    const reasons = failures.map(({ file, line, message }) => (file ? `${file}:${line}: ${message}` : message));
    const status = exitCode === 127 ? 'unknown' : success ? 'pass' : 'fail';
    const evidence = reasons.length > 0 ? reasons : output.split('\n').slice(-10);
    return gate('tests', status, `${spoken(suite)} ended with exit code ${exitCode}.`, evidence);
  } catch (error) {
    return gate('tests', 'unknown', skip(suite.cwd, error).reason);
  }
}

/** Runs the test command of each package, and judges by their exit codes. */
export async function runTestsGate(workspace: Workspace, control: Control): Promise<Gate> {
  const { suites, uncovered } = testSuites(await projectCommands(workspace, control));
  const advice = 'Add a "test" script or Makefile target.';
  const gates: Gate[] = [];
  for (const [index, suite] of suites.entries()) {
    const progress: Control['progress'] = (done, total) =>
      control.progress?.(index * total + done, suites.length * total);
    gates.push(await judgeRun(workspace, suite, { ...control, progress }));
  }
  if (uncovered.length > 0)
    gates.push(gate('tests', 'unknown', `No command runs the tests in ${uncovered.join(', ')}. ${advice}`));
  const [worst] = (['fail', 'unknown', 'pass'] as const).flatMap((wanted) =>
    gates.filter(({ status }) => status === wanted),
  );
  if (!worst) return gate('tests', 'unknown', `The project names no test command. ${advice}`);
  if (gates.length === 1) return worst;
  const passed = gates.filter(({ status }) => status === 'pass').length;
  const others = gates.filter((each) => each !== worst).map(({ summary }) => summary);
  const summary = `${passed} of ${plural(gates.length, 'suite')} passed. ${worst.summary}`;
  return gate('tests', worst.status, summary, [
    ...(worst.status === 'pass' ? [] : worst.evidence.slice(0, 5)),
    ...others,
  ]);
}
