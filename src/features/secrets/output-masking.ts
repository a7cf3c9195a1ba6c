import { memoize } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { applyMasks, type MaskingStrategy, mapStrings, secretsOfField } from './mask.ts';
import { patternScanner } from './project-scanner.ts';
import { loadScanner } from './scan/scan.ts';
import { mergeSecrets, type Secret } from './secret.ts';
import { loadSecretSettings, operatorMasking, type Pattern } from './settings.ts';

export interface OutputMasking {
  strategy: MaskingStrategy;
  patterns: readonly Pattern[];
}

/** How results are masked, if they are. Settings that cannot be read may have asked for masking, so they get it. */
export function outputMasking(workspace: Workspace, control: Control = {}): OutputMasking | undefined {
  const required = operatorMasking();
  try {
    const { masking, patterns } = loadSecretSettings(workspace);
    return required || masking.enabled ? { strategy: required ?? masking.strategy, patterns } : undefined;
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    control.warn?.(`Results are masked, without the team's patterns, until this is mended: ${error.message}`);
    return { strategy: required ?? 'full', patterns: [] };
  }
}

/** Masks every string of a JSON value. */
export async function maskOutput<Value>(
  value: Value,
  { strategy, patterns }: OutputMasking,
  control: Control,
): Promise<Value> {
  // The entries of a list repeat their keys, and often their values.
  const scan = memoize(await loadScanner());
  const custom = new Map<string, Secret[]>();
  if (patterns.length > 0) {
    const match = patternScanner(patterns, control);
    mapStrings(value, (text) => {
      custom.set(text, []);
      return text;
    });
    await Promise.all([...custom.keys()].map(async (text) => custom.set(text, await match(text))));
  }
  // A broad pattern must not rename the fields of a result, so keys get the built-in scanner alone.
  return mapStrings(value, (text, field) => {
    const own = field === undefined ? [] : (custom.get(text) ?? []);
    return applyMasks(text, mergeSecrets([...own, ...secretsOfField(scan, text, field)]), strategy);
  });
}

/** Masks what is kept or sent elsewhere, whether or not results are masked. Unreadable patterns are an error. */
export function maskForProject<Value>(workspace: Workspace, value: Value, control: Control = {}): Promise<Value> {
  return maskOutput(value, { strategy: 'full', patterns: loadSecretSettings(workspace).patterns }, control);
}
