import { rm } from 'node:fs/promises';
import { orElse } from '../../core/errors.ts';
import { overLimit } from '../../core/limits.ts';
import { makeScratchFolder } from '../../core/workspace/leftovers.ts';
import { runProcess } from '../../core/workspace/process.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { maskForProject } from '../secrets/output-masking.ts';
import type { CloudCommand } from './cloud-command.ts';

export interface CloudResult {
  exitCode: number | null;
  /** Parsed, if the CLI answered in JSON. */
  output: unknown;
  errors: string;
  truncated: boolean;
}

const SHARED_VARIABLES = /^(PATH|HOME|USERPROFILE|SystemRoot|LANG|LC_ALL|(HTTPS?|NO)_PROXY)$/i;

function parsed(text: string): unknown {
  return orElse(() => JSON.parse(text), text);
}

/** Runs a provider's CLI with only its own variables, in an empty folder where no relative name can mean a file. */
export async function runCloudCommand(
  workspace: Workspace,
  { cli, args }: CloudCommand,
  signal: AbortSignal | undefined,
): Promise<CloudResult> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => SHARED_VARIABLES.test(name) || cli.variables.some((prefix) => name.startsWith(prefix)),
  );
  const cwd = makeScratchFolder('cloud');
  try {
    const result = await runProcess(cli.program, args, {
      cwd,
      env: { ...Object.fromEntries(inherited), ...cli.settings },
      signal,
    });
    if (result.timedOut) throw overLimit('processMs', `The time that ${cli.program} took`);
    return {
      exitCode: result.exitCode,
      output: await maskForProject(workspace, parsed(result.stdout.toString()), { signal }),
      errors: await maskForProject(workspace, result.stderr.toString().trim(), { signal }),
      truncated: result.truncated,
    };
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
