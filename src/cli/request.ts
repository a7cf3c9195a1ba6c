import type { Command } from 'commander';
import type { Request } from '../catalog/call.ts';
import { catalog } from '../catalog/index.ts';
import { permissionsFrom } from '../catalog/pipeline/permissions.ts';
import { openWorkspace } from '../core/workspace/root.ts';
import { askInTerminal } from './ask.ts';
import { accessOf } from './command.ts';

/** A request to the catalog from the command line, where a result has no size budget. */
export function requestOf(command: Command): Request {
  const access = accessOf(command);
  return {
    catalog,
    workspace: openWorkspace(access),
    permissions: permissionsFrom(access),
    budget: Infinity,
    ask: askInTerminal,
  };
}
