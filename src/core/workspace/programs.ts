import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** The names that a program's file can have. On Windows, `npm` and `az` are `.cmd` files. */
export function fileNamesOf(program: string, platform: string = process.platform): string[] {
  if (platform !== 'win32' || /\.(exe|cmd|bat)$/i.test(program)) return [program];
  return ['.exe', '.cmd', '.bat'].map((suffix) => program + suffix);
}

/** A command's file on Windows. Left to itself, Windows looks in the working folder first, which is the project's. */
export function windowsProgram(command: string, path: string): string | undefined {
  if (/[\\/]/.test(command)) return command;
  return path
    .split(delimiter)
    .filter(isAbsolute)
    .flatMap((folder) => fileNamesOf(command, 'win32').map((name) => join(folder, name)))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}
