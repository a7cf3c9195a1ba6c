import { announce } from '../core/requests.ts';
import { plainHookRequest } from './arguments.ts';
import type { ExitCode } from './command.ts';

/** Runs a command line in this process. `input` is the event of a hook. */
export async function run(args: string[], input: string): Promise<ExitCode> {
  const request = plainHookRequest(args);
  if (!request) return (await import('./main.ts')).main(args, input);
  // Declaring every command takes longer than answering most events.
  announce(
    'command',
    'bylaw hook',
    args.filter((arg) => arg.startsWith('--')),
  );
  const { answerEvent } = await import('./hook-event.ts');
  return answerEvent({ ...request, input });
}
