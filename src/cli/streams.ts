import { fstatSync, writeFileSync } from 'node:fs';
import { errorCode, reportError } from '../core/errors.ts';
import { printable } from '../core/strings.ts';
import { explainFileError } from '../core/workspace/file-errors.ts';
import { failureCode } from './arguments.ts';

/** A reader such as `head` may leave early; the exit code should still be the command's. */
function onOutputError(error: Error): void {
  if (errorCode(error) !== 'EPIPE') throw explainFileError(error, 'The output');
}

export function openOutput(): NodeJS.WriteStream {
  return process.stdout.off('error', onOutputError).on('error', onOutputError);
}

export function write(name: 'stdout' | 'stderr', text: string): void {
  if (text === '') return;
  if (name === 'stderr') return void process.stderr.write(text);
  if (!fstatSync(1).isFile()) return void openOutput().write(text);
  try {
    // Node's own stream takes a write that a full disk cut short for a whole one.
    writeFileSync(1, text);
  } catch (error) {
    throw explainFileError(error, 'The output');
  }
}

/** Node's own exit code for an error that nothing caught would mean "findings". */
export function exitOnFailure(args: readonly string[]): void {
  process.on('uncaughtException', (error) => {
    const { message, suggestions } = reportError(error);
    write('stderr', `error: ${[message, ...suggestions].map(printable).join('\n  ')}\n`);
    process.exit(failureCode(args));
  });
}
