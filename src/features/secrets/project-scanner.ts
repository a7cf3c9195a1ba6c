import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { batched } from '../../core/jobs/batch.ts';
import { runJob } from '../../core/jobs/pool.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { applyMasks, MASK_SHAPE } from './mask.ts';
import { type PatternSearch, secretPatternsJob } from './pattern-job.ts';
import { scanSecrets } from './scan/scan.ts';
import { mergeSecrets, type Secret } from './secret.ts';
import { loadSecretSettings, type Pattern, SETTINGS_PATH } from './settings.ts';

export type AsyncScanner = (text: string, path?: string) => Promise<Secret[]>;

function explainTimeout(error: unknown): never {
  if (!(error instanceof BylawError) || error.type !== 'limit_exceeded') throw error;
  throw new BylawError('limit_exceeded', 'A custom secret pattern took too long to match.', [
    'Remove nested repeats such as (a+)+ from it.',
    ...error.suggestions,
  ]);
}

/** A broad pattern can match a mask, or a part of one, and masking twice must change nothing. */
function outsideMasks(text: string, secrets: Secret[]): Secret[] {
  if (secrets.length === 0) return secrets;
  const masked = new Uint8Array(text.length);
  for (const { 0: mask, index } of text.matchAll(MASK_SHAPE)) masked.fill(1, index, index + mask.length);
  return secrets.filter(({ start, end }) => masked.subarray(start, end).includes(0));
}

/** Finds only what the patterns match. */
export function patternScanner(patterns: readonly Pattern[], { signal }: Control): AsyncScanner {
  const match = batched((texts: PatternSearch[]) => runJob(secretPatternsJob, texts, { signal, urgent: true }));
  return async (text) =>
    patterns.length === 0 || text === ''
      ? []
      : outsideMasks(text, await match({ text, patterns }).catch(explainTimeout));
}

/** The built-in scanner together with the team's own patterns, and any more that one call brings. */
export function projectScanner(workspace: Workspace, control: Control, more: readonly Pattern[] = []): AsyncScanner {
  const custom = patternScanner([...loadSecretSettings(workspace).patterns, ...more], control);
  // A pattern often matches its own text.
  return async (text, path) =>
    mergeSecrets([...(path === SETTINGS_PATH ? [] : await custom(text)), ...(await scanSecrets(text, path))]);
}

/** `maskSecrets` that knows the team's patterns too. */
export function projectMasker(
  workspace: Workspace,
  control: Control,
): (text: string, path?: string) => Promise<string> {
  const scan = projectScanner(workspace, control);
  return async (text, path) => applyMasks(text, await scan(text, path));
}
