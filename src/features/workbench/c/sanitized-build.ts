import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Command } from '../../commands/command.ts';
import { SANITIZERS } from './sanitizer.ts';

const FLAGS = ['-g', ...SANITIZERS].join(' ');
const FOLDER_FOLLOWS = /^(-B|--build|--test-dir|-C|setup)$/;

const SETUP: Record<string, string[]> = {
  'cmake -S': ['-DCMAKE_BUILD_TYPE=Debug', `-DCMAKE_C_FLAGS=${FLAGS}`, `-DCMAKE_CXX_FLAGS=${FLAGS}`],
  'meson setup': ['-Db_sanitize=address,undefined'],
};

/** A build folder of its own keeps the objects of the ordinary build apart. */
function inOwnFolder(words: readonly string[]): string[] {
  const moved = words.map((word, at) => (FOLDER_FOLLOWS.test(words[at - 1] ?? '') ? `${word}/sanitize` : word));
  return [...moved, ...(SETUP[words.slice(0, 2).join(' ')] ?? [])];
}

/** The project's own build or tests, with AddressSanitizer and UndefinedBehaviorSanitizer. */
export function withSanitizers(command: Command, { warn }: Control): Command {
  const isC = command.owner?.toolchain === 'c';
  if (isC && command.before)
    return { ...command, before: command.before.map(inOwnFolder), command: inOwnFolder(command.command) };
  if (!isC || command.command[0] !== 'make')
    throw new BylawError('invalid_argument', 'sanitize is for C that make, CMake or Meson builds.', ['Leave it out.']);
  warn?.('The objects that make leaves need the sanitizers to link. Clean them away before an ordinary build.');
  // Setting CFLAGS would drop the Makefile's own, such as its include folders.
  return { ...command, command: [...command.command, '--always-make', `CC=cc ${FLAGS}`, `CXX=c++ ${FLAGS}`] };
}
