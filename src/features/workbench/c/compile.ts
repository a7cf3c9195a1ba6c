import { chmod, open, readFile } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import * as z from 'zod';
import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { overLimit } from '../../../core/limits.ts';
import { writeAtomically } from '../../../core/workspace/durable.ts';
import type { RunResult } from '../../../core/workspace/process.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { locateFile } from '../run.ts';
import { confined } from '../sandbox/confine.ts';
import { type COMPILERS, findCompiler } from './compiler.ts';
import { type Diagnostic, diagnosticSchema, parseDiagnostics } from './diagnostics.ts';
import { checkFlags } from './flags.ts';
import { SANITIZERS } from './sanitizer.ts';

export interface Build {
  sources: readonly string[];
  output?: string;
  flags?: readonly string[];
  sanitize?: boolean;
  analyze?: boolean;
  compiler?: (typeof COMPILERS)[number];
}

export const builtSchema = z.object({
  success: z.boolean(),
  output: z.string().optional().describe('The file that was built.'),
  diagnostics: z.array(diagnosticSchema),
  compiler: z.string(),
  sandboxed: z.boolean(),
});
type Built = z.output<typeof builtSchema>;

const ALWAYS = ['-g', '-Wall', '-Wextra', '-fdiagnostics-color=never'];
const CLANG_ANALYSIS = ['--analyze', '--analyzer-output', 'text', '-Qunused-arguments'];
/** How ELF, Mach-O and PE files start. */
const BUILT_FILE = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a)/;

function sourceArgument(workspace: Workspace, path: string): string {
  locateFile(workspace, path);
  // gcc hands a file's bare name to its helpers, which read "@name" as a file of options.
  if (/\.([cioa]|so)$/.test(path) && !basename(path).startsWith('@')) return /^[-@]/.test(path) ? `./${path}` : path;
  throw new BylawError('invalid_argument', `${path} cannot be compiled.`, [
    'Name .c files, and any .o, .a or .so files to link, none starting with "@". Headers are found through #include.',
  ]);
}

async function refuseToReplace(workspace: Workspace, path: string): Promise<void> {
  if (!workspace.stat(path)?.size) return;
  const file = await open(locateFile(workspace, path));
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  if (BUILT_FILE.test(buffer.toString('hex'))) return;
  throw new BylawError('conflict', `${path} is not a compiled file, so it was not replaced.`, ['Name another output.']);
}

function diagnosticsOf(result: RunResult, workspace: Workspace, control: Control): Diagnostic[] {
  if (result.timedOut) throw overLimit('processMs', 'The compilation');
  if (result.exceeded) throw overLimit('memoryBytes', 'The compilation');
  if (result.truncated)
    control.warn?.('The compiler was stopped for printing too much, so these are its first messages.');
  const log = result.stderr.toString().replaceAll(`${workspace.root}/`, '');
  const diagnostics = parseDiagnostics(log, workspace);
  const isExplained = result.exitCode === 0 || diagnostics.some(({ severity }) => severity === 'error');
  const message = log.trim().slice(-2000) || 'The compiler failed without a message.';
  return isExplained ? diagnostics : [{ severity: 'error', message }, ...diagnostics];
}

/** The compiler writes to scratch, so a failed build leaves the last good one, and no build touches a protected path. */
export async function compile(workspace: Workspace, build: Build, control: Control): Promise<Built> {
  const sources = build.sources.map((path) => sourceArgument(workspace, path));
  const flags = checkFlags(workspace, build.flags ?? []);
  const isObject = flags.includes('-c');
  const output = build.output ?? `build/${parse(sources[0] ?? '').name}${isObject ? '.o' : ''}`;
  await refuseToReplace(workspace, output);
  const compiler = await findCompiler(workspace, build.compiler);
  const inputs = [...build.sources.map((path) => workspace.locate(path)), ...flags.filter((flag) => flag[0] !== '-')];
  // Libraries must follow the sources that use them.
  const common = [...ALWAYS, ...compiler.plainOutput, ...(build.sanitize ? SANITIZERS : []), ...sources, ...flags];

  return confined(workspace, inputs, control, async ({ run, scratch, sandboxed }) => {
    const invoke = (args: string[]): Promise<RunResult> => run(compiler.path, args, { env: { LC_ALL: 'C' } });
    const analysis = build.analyze && !compiler.isClang ? ['-fanalyzer'] : [];
    const target = ['-o', join(scratch.inside, 'built.out')];
    const result = await invoke([...common, ...analysis, ...(isObject ? [] : ['-lm']), ...target]);
    const diagnostics = diagnosticsOf(result, workspace, control);
    if (result.exitCode !== 0) return { success: false, diagnostics, compiler: compiler.version, sandboxed };

    if (build.analyze && compiler.isClang) {
      const found = diagnosticsOf(await invoke([...common, ...CLANG_ANALYSIS]), workspace, control);
      diagnostics.push(...found.filter(({ option }) => !option?.startsWith('-W')));
    }
    await workspace.lock(output, async (absolute) => {
      await writeAtomically(absolute, await readFile(join(scratch.outside, 'built.out')));
      await chmod(absolute, isObject ? 0o644 : 0o755);
    });
    return { success: true, output, diagnostics, compiler: compiler.version, sandboxed };
  });
}
