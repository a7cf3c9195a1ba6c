import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import type { DecisionData } from '../decisions/write/render.ts';

/** These files ship with Bylaw, and tests read every one of them. */
function table<Value>(name: string): () => Value {
  return lazy(() => readDataTable(`decisions/${name}.yaml`) as Value);
}

export const roles = table<Record<string, string>>('roles');
export const rivalry = table<{ categories: string[]; builtOn: Record<string, string[]> }>('rivals');
export const firstRecord = table<DecisionData>('bootstrap/first-record');
export const installers = table<{ file: string; command: string }[][]>('bootstrap/installers');
