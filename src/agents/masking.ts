import { maskerFor } from '../catalog/pipeline/mask.ts';
import type { Workspace } from '../core/workspace/workspace.ts';

export function masked<Value>(workspace: Workspace, value: Value): Promise<Value> {
  return maskerFor([workspace], {})(value);
}
