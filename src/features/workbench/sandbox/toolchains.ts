import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { findProgram, searchPath } from '../programs.ts';

const table = lazy(() => {
  const list = z.array(z.string());
  const home = z.object({ variable: z.string(), folder: z.string(), parts: list.default(['.']) });
  return z
    .object({ programs: list, homes: z.array(home), inherited: list, offline: z.record(z.string(), z.string()) })
    .parse(readDataTable('toolchains.yaml'));
});

/** A toolchain may be installed anywhere, as conda's is, and its programs load libraries from beside it. */
export function installFolders(workspace: Workspace, names: readonly string[]): string[] {
  // These also hold the user's keys and data.
  const shared = [
    join(homedir(), '.local'),
    join(homedir(), '.config'),
    process.env.CARGO_HOME ?? join(homedir(), '.cargo'),
  ];
  return names
    .flatMap((name) => findProgram(workspace, name) ?? [])
    .flatMap((program) => [dirname(program), dirname(realpathSync(program))])
    .flatMap((folder) => (basename(folder) === 'bin' ? [folder, dirname(folder)] : folder))
    .filter((folder) => !shared.includes(folder));
}

/** What a project's build needs of the user's files and variables. None of it is chosen by the project. */
export function userToolchains(
  workspace: Workspace,
  isOnline: boolean,
): { readable: string[]; env: NodeJS.ProcessEnv } {
  const { programs, homes, inherited, offline } = table();
  const found = homes
    .map((home) => ({ ...home, folder: process.env[home.variable] || join(homedir(), home.folder) }))
    .filter(({ folder }) => existsSync(folder));
  return {
    readable: [
      ...searchPath(workspace),
      ...installFolders(workspace, programs),
      ...found.flatMap(({ folder, parts }) => parts.map((part) => join(folder, part))),
    ],
    env: {
      ...Object.fromEntries(inherited.map((name) => [name, process.env[name]])),
      ...Object.fromEntries(found.map(({ variable, folder }) => [variable, folder])),
      ...(!isOnline && offline),
    },
  };
}
