import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Control } from '../../../core/async.ts';
import { limit } from '../../../core/limits.ts';
import { skip } from '../../../core/scope.ts';
import { runProcess } from '../../../core/workspace/process.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { maskSecrets } from '../../secrets/mask.ts';
import { projectSteps } from '../steps.ts';
import { type Gate, gate } from './gate.ts';

/** The project's tests get what finds their tools, and none of the keys in Bylaw's own environment. */
const INHERITED =
  /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|TMPDIR|TEMP|LANG|LC_\w+|VIRTUAL_ENV|JAVA_HOME|GO(PATH|ROOT)|(CARGO|RUSTUP)_HOME|PYENV_\w+)$/i;

export async function testCommand(workspace: Workspace, control: Control): Promise<string[] | undefined> {
  const steps = await projectSteps(workspace, '', control);
  const command = steps.find(({ phase }) => phase === 'test')?.command;
  const python = '.venv/bin/python';
  return command?.[0] === 'python3' && existsSync(join(workspace.root, python))
    ? [python, ...command.slice(1)]
    : command;
}

/** Runs the project's own test command, and judges by its exit code. */
export async function runTestsGate(workspace: Workspace, control: Control): Promise<Gate> {
  const [program, ...args] = (await testCommand(workspace, control)) ?? [];
  if (!program)
    return gate('tests', 'unknown', 'The project names no test command. Add a "test" script or Makefile target.');
  const shown = `"${[program, ...args].join(' ')}"`;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    CI: '1',
    NO_COLOR: '1',
  };
  try {
    const options = { cwd: workspace.root, env, signal: control.signal, maxOutputBytes: limit('readBytes') };
    const { exitCode, signal, stdout, stderr, timedOut, truncated } = await runProcess(program, args, options);
    if (timedOut || truncated)
      return gate(
        'tests',
        'unknown',
        `${shown} was stopped at a limit. Raise ${timedOut ? 'BYLAW_MAX_PROCESS_MS' : 'BYLAW_MAX_READ_BYTES'}.`,
      );
    const output = await maskSecrets(`${stdout.subarray(-20_000)}\n${stderr.subarray(-20_000)}`);
    const tail = output
      .replaceAll(workspace.root, '.')
      .split('\n')
      .filter((line) => line.trim());
    return gate(
      'tests',
      exitCode === 0 ? 'pass' : 'fail',
      `${shown} ended with ${signal ?? `exit code ${exitCode}`}.`,
      tail.slice(-10),
    );
  } catch (error) {
    return gate('tests', 'unknown', skip(program, error).reason);
  }
}
