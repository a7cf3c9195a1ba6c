import { BylawError } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { findCompiler } from './c/compiler.ts';
import { requireProgram, versionOf } from './programs.ts';
import { findSandbox } from './sandbox/bubblewrap.ts';

export interface Check {
  name: string;
  /** What goes without it. A check with no such entry is one that Bylaw cannot work without. */
  without?: string;
  /** Says what it found, or throws a `BylawError` with the reason and the fix. */
  run(workspace: Workspace): string | Promise<string>;
}

export interface Checked {
  name: string;
  status: 'ok' | 'warning' | 'error';
  detail: string;
  suggestions: string[];
}

function checkNode(): string {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return process.version;
  throw new BylawError('unavailable', `${process.version} is too old.`, ['Install Node 20.19 or later.']);
}

async function checkSandbox(workspace: Workspace): Promise<string> {
  const sandbox = await findSandbox(workspace);
  if (sandbox.bwrap !== undefined) return versionOf(sandbox.bwrap);
  throw new BylawError('unavailable', `${sandbox.problem}.`, [sandbox.fix]);
}

const installed =
  (name: string) =>
  (workspace: Workspace): Promise<string> =>
    versionOf(requireProgram(workspace, name));
const checkCompiler = async (workspace: Workspace): Promise<string> => (await findCompiler(workspace)).version;

/** What this machine should have of the things that Bylaw uses. */
export const MACHINE_CHECKS: Check[] = [
  { name: 'node', run: checkNode },
  { name: 'git', run: installed('git'), without: 'Reviews of changes and the git tools need it.' },
  { name: 'compiler', run: checkCompiler, without: 'compile_c needs it.' },
  { name: 'debugger', run: installed('gdb'), without: 'debug_executable needs it.' },
  { name: 'sandbox', run: checkSandbox, without: 'With --allow-exec, programs can reach your files and the network.' },
];

export function performChecks(checks: readonly Check[], workspace: Workspace): Promise<Checked[]> {
  const perform = async ({ name, without, run }: Check): Promise<Checked> => {
    try {
      return { name, status: 'ok', detail: await run(workspace), suggestions: [] };
    } catch (error) {
      if (!(error instanceof BylawError)) throw error;
      const detail = [error.message, without].filter(Boolean).join(' ');
      return { name, status: without ? 'warning' : 'error', detail, suggestions: error.suggestions };
    }
  };
  return Promise.all(checks.map(perform));
}
