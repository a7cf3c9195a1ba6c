import type { GuardRequest } from '../agents/event.ts';
import { guard } from '../agents/guard.ts';
import { keepListings } from '../core/workspace/keeping.ts';
import type { ExitCode } from './command.ts';
import { write } from './streams.ts';

export async function answerEvent(request: Omit<GuardRequest, 'folder'>): Promise<ExitCode> {
  keepListings('on disk');
  const { stdout, stderr, exitCode } = await guard({ ...request, folder: process.cwd() });
  write('stdout', stdout);
  write('stderr', stderr);
  return exitCode;
}
