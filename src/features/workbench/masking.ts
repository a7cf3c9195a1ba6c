import type { Control } from '../../core/async.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { applyMasks } from '../secrets/mask.ts';
import { outputMasking } from '../secrets/output-masking.ts';
import { projectScanner } from '../secrets/project-scanner.ts';

/** Where results are masked, a file is masked whole before it is cut up: a piece of a secret cannot be recognised. */
export function textAsShown(workspace: Workspace, control: Control): (text: string, path: string) => Promise<string> {
  const masking = outputMasking(workspace, control);
  if (!masking) return async (text) => text;
  const scan = projectScanner(workspace, control);
  return async (text, path) => applyMasks(text, await scan(text, path), masking.strategy);
}
