import { readCacheFile, writeCacheFile } from '../core/workspace/cache-file.ts';
import { changeTime } from '../core/workspace/stamps.ts';
import { openSurvey } from '../core/workspace/survey.ts';
import type { CommandPolicy } from './command-policy.ts';

const NAME = 'commands';

interface Stored {
  policy: CommandPolicy;
  key: string;
  /** Of every file that was read or looked for. */
  stamps: [absolute: string, stamp: number][];
}

/** Any new file may hold a rule, and these variables say where to look and what to mask. */
function keyOf(listing: string | undefined): string {
  const settings = Object.entries(process.env).filter(([name]) => /^(BYLAW_(MA|DATA)|ADR_DIRECTORY$)/.test(name));
  return JSON.stringify([listing, settings.sort()]);
}

export function storePolicy(
  root: string,
  policy: CommandPolicy,
  listing: string | undefined,
  stamps: Stored['stamps'],
): void {
  writeCacheFile(root, NAME, { policy, key: keyOf(listing), stamps } satisfies Stored);
}

/** The policy that an earlier hook worked out, if nothing that it follows from has changed. */
export async function storedPolicy(root: string): Promise<CommandPolicy | undefined> {
  const stored = readCacheFile<Stored>(root, NAME);
  if (!stored?.stamps.every(([path, stamp]) => changeTime(path) === stamp)) return undefined;
  const survey = openSurvey(root);
  await survey.update();
  return keyOf(survey.revision) === stored.key ? stored.policy : undefined;
}
