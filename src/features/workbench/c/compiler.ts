import type { Workspace } from '../../../core/workspace/workspace.ts';
import { requireProgram, versionOf } from '../programs.ts';

export const COMPILERS = ['gcc', 'clang'] as const;

export interface Compiler {
  path: string;
  version: string;
  isClang: boolean;
  /** The flags that make it print one plain line for each diagnostic, with columns in bytes. */
  plainOutput: string[];
}

function gccOutput(major: number): string[] {
  return [
    '-fno-diagnostics-show-caret',
    ...(major >= 10 ? ['-fdiagnostics-path-format=separate-events'] : []),
    ...(major >= 11 ? ['-fdiagnostics-column-unit=byte'] : []),
  ];
}

export async function findCompiler(workspace: Workspace, name?: (typeof COMPILERS)[number]): Promise<Compiler> {
  const path = name ? requireProgram(workspace, name) : requireProgram(workspace, ...COMPILERS);
  const version = await versionOf(path);
  // On macOS, gcc is another name for clang.
  const isClang = version.includes('clang');
  const major = Number(/\) (\d+)\./.exec(version)?.[1]);
  return { path, version, isClang, plainOutput: isClang ? ['-fno-caret-diagnostics'] : gccOutput(major) };
}
