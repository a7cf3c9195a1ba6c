import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { BylawError } from '../../core/errors.ts';
import { isInside } from '../../core/workspace/paths.ts';
import { runProcess } from '../../core/workspace/process.ts';
import { fileNamesOf } from '../../core/workspace/programs.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

export function isExecutable(absolute: string): boolean {
  try {
    accessSync(absolute, constants.X_OK);
    return statSync(absolute).isFile();
  } catch {
    return false;
  }
}

/** The PATH without the project's own folders, where it could plant a compiler or a sandbox. */
export function searchPath({ root, isProject }: Workspace): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return folders.filter((folder) => !isProject || root === '/' || !isInside(root, folder));
}

/** The path of the first of these programs that is installed. */
export function findProgram(workspace: Workspace, ...names: string[]): string | undefined {
  const folders = searchPath(workspace);
  return names
    .flatMap((name) => folders.flatMap((folder) => fileNamesOf(name).map((file) => join(folder, file))))
    .find(isExecutable);
}

export function installHint(name: string): string {
  if (process.platform === 'darwin')
    return `Install it with "${name === 'gdb' ? 'brew install gdb' : 'xcode-select --install'}".`;
  if (process.platform === 'win32') return `Install ${name} with MSYS2, or run Bylaw in WSL.`;
  return `Install it with your package manager, as in "sudo apt install ${name}" or "sudo dnf install ${name}".`;
}

export function requireProgram(workspace: Workspace, name: string, ...alternatives: string[]): string {
  const found = findProgram(workspace, name, ...alternatives);
  if (found) return found;
  throw new BylawError('unavailable', `${[name, ...alternatives].join(' or ')} is not installed.`, [installHint(name)]);
}

/** The first line that a program prints for `--version`. */
export async function versionOf(program: string): Promise<string> {
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  const { stdout, stderr, exitCode } = await runProcess(program, ['--version'], { cwd: '/', env });
  const [line = ''] = (exitCode === 0 ? stdout : stderr).toString().trim().split(/\r?\n/);
  if (exitCode === 0) return line;
  throw new BylawError('unavailable', `${program} does not run: ${line}`, ['Install it again.']);
}
