import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { maskOutput, outputMasking } from '../../features/secrets/output-masking.ts';

type Masker = <Value>(value: Value) => Promise<Value>;

/** Masks results if the operator or any of the projects has turned that on, so `projectPath` is no way around it. */
export function maskerFor(workspaces: readonly Workspace[], control: Control): Masker {
  const asked = [...new Set(workspaces)].flatMap((workspace) => outputMasking(workspace, control) ?? []);
  const strategy = asked[0]?.strategy;
  const patterns = asked.flatMap((masking) => masking.patterns);
  return async (value) => (strategy ? maskOutput(value, { strategy, patterns }, control) : value);
}

/** An error can quote a file, so it is masked as a result is. */
export async function maskingErrors<Value>(mask: Masker, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
    const parts = [error.message, error.suggestions, error.details] as const;
    const safe = await mask(parts);
    throw safe === parts ? error : new BylawError(error.type, ...safe);
  }
}
