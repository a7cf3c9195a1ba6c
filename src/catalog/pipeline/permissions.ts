import { BylawError } from '../../core/errors.ts';
import type { Effect, Permissions, Request } from '../call.ts';
import type { Tool } from '../tool.ts';

export interface PermissionFlags {
  readOnly?: boolean;
  allowExec?: boolean;
  allowNetwork?: boolean;
}

const VERBS: Record<Effect, string> = { write: 'write files', execute: 'run programs', network: 'use the network' };

/** `--read-only` overrides `--allow-exec`, since a program can write. */
export function permissionsFrom({
  readOnly = false,
  allowExec = false,
  allowNetwork = false,
}: PermissionFlags): Permissions {
  return { write: !readOnly, execute: allowExec && !readOnly, network: allowNetwork };
}

/** Whether `--read-only` leaves the tool in listings. */
export function isAvailable(tool: Tool, permissions: Permissions): boolean {
  return permissions.write || tool.writeIsOptional === true || !tool.effects?.some((effect) => effect !== 'network');
}

function remedy(effect: Effect, { permissions, readsOnly }: Request): [reason: string, fix: string] {
  if (effect === 'network') return ['that needs --allow-network', 'Start Bylaw with --allow-network.'];
  if (readsOnly) return ['use_tool only reads', 'Call it through use_write_tool.'];
  if (!permissions.write) return ['Bylaw runs with --read-only', 'Start Bylaw without --read-only.'];
  return ['that needs --allow-exec', 'Start Bylaw with --allow-exec.'];
}

/** Judges the effects of this one call. */
export function permit(tool: Tool, args: Record<string, unknown>, request: Request): void {
  const needed = tool.effectsOf?.(args) ?? tool.effects ?? [];
  const denied = needed.find((effect) => !request.permissions[effect] && !(effect === 'write' && tool.writeIsOptional));
  if (!denied) return;
  const [reason, fix] = remedy(denied, request);
  throw new BylawError('permission_denied', `${tool.name} would ${VERBS[denied]}, and ${reason}.`, [fix], {
    effect: denied,
  });
}
