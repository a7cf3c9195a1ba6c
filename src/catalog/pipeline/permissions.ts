import { sharedDatabase } from '../../core/database/database.ts';
import { BylawError } from '../../core/errors.ts';
import type { Effect, Permissions, Request } from '../call.ts';
import type { Tool } from '../tool.ts';

export interface PermissionFlags {
  readOnly?: boolean;
  allowExec?: boolean;
  allowNetwork?: boolean;
  sharedCheckout?: boolean;
}

const VERBS: Record<Effect, string> = { write: 'write', execute: 'run programs', network: 'use the network' };

/** `--read-only` overrides `--allow-exec`, since a program can write. */
export function permissionsFrom({
  readOnly = false,
  allowExec = false,
  allowNetwork = false,
  sharedCheckout = false,
}: PermissionFlags): Permissions {
  const isReplica = !readOnly && !sharedCheckout && sharedDatabase() !== undefined;
  return {
    write: !readOnly,
    execute: allowExec && !readOnly,
    network: allowNetwork,
    ...(isReplica && { restriction: 'replica' }),
  };
}

/** What is left of a server's permissions for someone who holds the read-only token. */
export function forReadToken({ network }: Permissions): Permissions {
  return { write: false, execute: false, network, restriction: 'read-token' };
}

/** On a replica, a tool that writes files runs as it would under `--read-only`. */
export function permissionsOf(tool: Tool, permissions: Permissions): Permissions {
  const wouldStrand = permissions.restriction === 'replica' && tool.effects?.includes('write') && !tool.writesNoFiles;
  return wouldStrand ? { ...permissions, write: false } : permissions;
}

/** Whether the tool stays in listings. */
export function isAvailable(tool: Tool, permissions: Permissions): boolean {
  if (permissionsOf(tool, permissions).write) return true;
  return tool.writeIsOptional === true || !tool.effects?.some((effect) => effect !== 'network');
}

/** Why a request lacks a permission, and how to get it. */
export function remedy(effect: Effect, { permissions, readsOnly }: Request): [reason: string, fix: string] {
  const { write, restriction } = permissions;
  if (effect === 'network') return ['that needs --allow-network', 'Start Bylaw with --allow-network.'];
  if (restriction === 'read-token') return ['this token only reads', 'Use the token in BYLAW_TOKEN.'];
  if (readsOnly) return ['use_tool only reads', 'Call it through use_write_tool.'];
  if (restriction === 'replica' && effect === 'write') {
    return [
      'with BYLAW_DATABASE_URL its files would be stranded on one replica',
      'Make the change in a clone and push it, or start Bylaw with --shared-checkout if every replica sees this folder.',
    ];
  }
  if (!write && !restriction) return ['Bylaw runs with --read-only', 'Start Bylaw without --read-only.'];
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
