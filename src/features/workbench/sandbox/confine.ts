import { rm } from 'node:fs/promises';
import { delimiter } from 'node:path';
import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { describeLimit, type LimitName, limit, variableOf } from '../../../core/limits.ts';
import { makeScratchFolder } from '../../../core/workspace/leftovers.ts';
import { isInside } from '../../../core/workspace/paths.ts';
import { type RunOptions, type RunResult, runProcess } from '../../../core/workspace/process.ts';
import { MOST_PROCESSES } from '../../../core/workspace/process-tree.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { searchPath } from '../programs.ts';
import { type Access, findSandbox, sandboxOptions } from './bubblewrap.ts';
import { disarmNewPaths, lockedPaths, surveyProtected } from './protection.ts';

/** A place to run untrusted programs in: the sandbox where it works, and the limits and a clean environment always. */
export interface Confinement {
  sandboxed: boolean;
  /** A folder for this call alone, as Bylaw sees it and as the program does. */
  scratch: { outside: string; inside: string };
  run(command: string, args: readonly string[], options?: ConfinedOptions): Promise<RunResult>;
}

type ConfinedOptions = Access &
  Pick<RunOptions, 'stdin' | 'timeoutMs' | 'maxOutputBytes' | 'drive'> & { memory?: LimitName };

function warnOfExcess({ exceeded }: RunResult, memory: LimitName, { warn }: Control): void {
  if (exceeded === 'processes') warn?.(`It was stopped for having over ${MOST_PROCESSES} processes.`);
  if (exceeded === 'memory')
    warn?.(`It was stopped at the memory limit of ${describeLimit(memory)} (${variableOf(memory)}).`);
}

/** Gives `work` a confinement in which the project and the absolute paths in `inputs` can be read. */
export async function confined<Result>(
  workspace: Workspace,
  inputs: readonly string[],
  control: Control,
  work: (confinement: Confinement) => Promise<Result>,
): Promise<Result> {
  // Without a project, the root would be the home folder.
  const root = workspace.locate('.');
  const { bwrap } = await findSandbox(workspace);
  const survey = bwrap === undefined ? undefined : await surveyProtected(workspace);
  const outside = makeScratchFolder('run');
  const inside = bwrap ? '/tmp' : outside;
  const environment = { PATH: searchPath(workspace).join(delimiter), HOME: inside, TMPDIR: inside, LANG: 'C.UTF-8' };

  const run: Confinement['run'] = async (command, args, { memory = 'memoryBytes', ...options } = {}) => {
    if ([...args, ...Object.values(options.env ?? {})].some((arg) => arg?.includes('\0'))) {
      throw new BylawError('invalid_argument', 'An argument cannot hold a NUL character.', ['Remove it.']);
    }
    const mounts = survey && {
      ...options,
      scratch: outside,
      inputs: inputs.filter((path) => !isInside(root, path)),
      locked: lockedPaths(workspace, survey),
    };
    const all = mounts ? [...sandboxOptions(workspace, mounts), '--', command, ...args] : args;
    const result = await runProcess(bwrap ?? command, all, {
      ...options,
      cwd: options.cwd ?? root,
      env: { ...environment, ...(!mounts && options.env) },
      maxMemoryBytes: limit(memory),
      signal: control.signal,
    });
    warnOfExcess(result, memory, control);
    return result;
  };

  try {
    return await work({ sandboxed: bwrap !== undefined, scratch: { outside, inside }, run });
  } finally {
    if (survey) await disarmNewPaths(workspace, survey, control);
    // A program can leave a folder that its owner may not enter.
    await rm(outside, { recursive: true, force: true }).catch(() => {});
  }
}
