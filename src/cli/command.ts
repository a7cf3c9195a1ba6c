import { type Command, Option } from 'commander';
import type { PermissionFlags } from '../catalog/pipeline/permissions.ts';
import { reportError } from '../core/errors.ts';
import type { RootOptions } from '../core/workspace/root.ts';
import { printJson } from './terminal.ts';

export const EXIT = { clean: 0, findings: 1, error: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/**
 * Declares a command. Its action calls `exit` for any code but 0, or throws a `BylawError` for 2.
 * Its examples go in `data/help.yaml`.
 */
export type AddCommand = (program: Command, exit: (code: ExitCode) => void, hookEvent: string) => void;

export function commaList(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function formatOption(choices: readonly string[] = ['text', 'json']): Option {
  return new Option('--format <format>', 'how to print the result').choices(choices).default('text');
}

/** Prints a result as JSON, or the error in its place, for programs that read only stdout. */
export async function printResultOrError(result: Promise<unknown>): Promise<ExitCode> {
  try {
    printJson(await result);
    return EXIT.clean;
  } catch (error) {
    printJson({ error: reportError(error) });
    return EXIT.error;
  }
}

export function withAllowPath(command: Command): Command {
  const collect = (folder: string, earlier: string[] = []): string[] => [...earlier, folder];
  return command.option('--allow-path <dir>', 'allow paths in this folder too (repeatable)', collect);
}

export function withPermissionOptions(command: Command): Command {
  return withAllowPath(command)
    .option('--read-only', 'remove every tool that writes or executes')
    .option('--allow-exec', 'let tools run programs')
    .option('--allow-network', 'let tools reach the network')
    .option('--shared-checkout', 'let tools write files although BYLAW_DATABASE_URL is set');
}

/** The options that say where a command may go and what it may do. */
export function accessOf(command: Command): RootOptions & PermissionFlags {
  const { root, allowPath, readOnly, allowExec, allowNetwork, sharedCheckout } = command.optsWithGlobals<
    PermissionFlags & { root?: string; allowPath?: string[] }
  >();
  return { root, allowPaths: allowPath, readOnly, allowExec, allowNetwork, sharedCheckout };
}
