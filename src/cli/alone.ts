import type { ExitCode } from './command.ts';
import { run } from './run.ts';
import { exitOnFailure } from './streams.ts';

/** Runs a command line without a resident. */
export function runAlone(args: string[], input: string): Promise<ExitCode> {
  // Exiting, unlike dying of the signal, runs the handlers that end child processes.
  process.on('SIGINT', () => process.exit(130));
  process.on('SIGTERM', () => process.exit(143));
  exitOnFailure(args);
  return run(args, input);
}
