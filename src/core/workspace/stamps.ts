import { statSync } from 'node:fs';
import { orElse } from '../errors.ts';

/** The coarsest clock of a common file system. */
export const TIMESTAMP_GRAIN_MS = 2000;

/** When a file or folder last changed, or 0 if that cannot be told. */
export function changeTime(absolute: string): number {
  return orElse(() => statSync(absolute, { throwIfNoEntry: false })?.ctimeMs ?? 0, 0);
}

/**
 * A number that equals `changeTime` for as long as the path stays as it is. Take it before reading.
 * What changed a moment ago can change again without its time moving, so its stamp equals no time.
 */
export function stampOf(absolute: string): number {
  const settledBefore = Date.now() - TIMESTAMP_GRAIN_MS;
  const time = changeTime(absolute);
  return time < settledBefore ? time : -1;
}
