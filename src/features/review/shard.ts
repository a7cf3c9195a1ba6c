import type { CheckResult, Scope } from '../../core/scope.ts';
import { sha256 } from '../../core/strings.ts';
import type { Check } from './checks.ts';

/** One of `count` parts of a review, numbered from 1. */
export interface Shard {
  number: number;
  count: number;
}

/** A file's shard follows from its path alone, so machines agree without talking, and their caches stay of use. */
export function shardMatcher({ number, count }: Shard): (path: string) => boolean {
  return (path) => Number.parseInt(sha256(path.normalize()).slice(0, 8), 16) % count === number - 1;
}

/** The entries about a shard's own files, or all of them if the scope is no shard. */
export function ofShard<Entry extends { file?: string }>({ inShard }: Scope, entries: Entry[]): Entry[] {
  return inShard ? entries.filter(({ file }) => inShard(file ?? '')) : entries;
}

/** Runs a check for the scope's shard. One that relates files to each other sees them all, as in a single run. */
export async function runInShard({ run, needsPath }: Check, scope: Scope): Promise<CheckResult> {
  const { inShard } = scope;
  if (!inShard) return run(scope);
  if (!needsPath) return run({ ...scope, files: scope.files.filter(inShard), isWholeProject: false });
  const { findings, examined, skipped, unresolved = [] } = await run(scope);
  return {
    findings: ofShard(scope, findings),
    examined: examined.filter(inShard),
    skipped: ofShard(scope, skipped),
    unresolved: ofShard(scope, unresolved),
  };
}
