// The build makes one file of this, so that a command is judged without loading the rule engine.
import type { Reply } from '../agents/event.ts';
import { quickGuard } from '../agents/quick-guard.ts';
import { keepListings } from '../core/workspace/keeping.ts';
import { plainHookRequest } from './arguments.ts';

export { launchResident } from '../resident/launch.ts';

export async function quickHook(args: readonly string[], input: string): Promise<Reply | undefined> {
  const request = plainHookRequest(args);
  keepListings('on disk');
  // The whole guard will meet the same failure, and tell of it.
  return request && quickGuard({ ...request, input, folder: process.cwd() }).catch(() => undefined);
}
