import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { readDataLines } from '../../../core/package.ts';
import { ancestors, isInside, realPath } from '../../../core/workspace/paths.ts';
import { runProcess } from '../../../core/workspace/process.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { findProgram, installHint } from '../programs.ts';
import { installFolders } from './toolchains.ts';

export type Sandbox = { bwrap: string } | { bwrap?: undefined; problem: string; fix: string };

/** What a program gets beyond the project and the system. All paths are absolute. */
export interface Access {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  readable?: readonly string[];
  writable?: readonly string[];
  network?: boolean;
}

export interface Mounts extends Access {
  /** The folder that the program sees as /tmp. */
  scratch: string;
  /** Files outside the root that the call names. */
  inputs: readonly string[];
  /** What must stay as it is, though it lies in the root. */
  locked: readonly string[];
}

/** Without dropping them, a server that runs as root would leave the program able to undo the mounts. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];

const working = new Set<string>();

const mount = (option: string, paths: Iterable<string>): string[] =>
  [...new Set(paths)].flatMap((path) => [option, path, path]);

const systemMounts = (): string[] => [
  ...mount('--ro-bind-try', readDataLines('sandbox-paths.txt')),
  '--proc',
  '/proc',
  '--dev',
  '/dev',
];

/** Bubblewrap can be installed and still be refused its namespaces, so it is tried. */
export async function findSandbox(workspace: Workspace): Promise<Sandbox> {
  if (process.platform !== 'linux') {
    return { problem: 'bubblewrap runs only on Linux', fix: 'Run Bylaw in a Linux container or virtual machine.' };
  }
  const bwrap = findProgram(workspace, 'bwrap');
  if (!bwrap) return { problem: 'bubblewrap is not installed', fix: installHint('bubblewrap') };
  if (working.has(bwrap)) return { bwrap };
  const trial = [...ISOLATION, ...systemMounts(), '/bin/sh', '-c', ':'];
  const { exitCode, stderr } = await runProcess(bwrap, trial, { cwd: '/', env: {} });
  if (exitCode !== 0) {
    return {
      problem: `bubblewrap cannot start (${stderr.toString().trim().split('\n')[0]})`,
      fix: 'Let it make user namespaces: Ubuntu needs an AppArmor profile for bwrap, and Docker a seccomp profile.',
    };
  }
  working.add(bwrap);
  return { bwrap };
}

/** Bubblewrap's options for a world in which only the project and a scratch folder can be written. */
export function sandboxOptions(workspace: Workspace, { scratch, inputs, locked, ...access }: Mounts): string[] {
  const { root } = workspace;
  const home = realPath(homedir());
  const isSystem = (path: string): boolean =>
    readDataLines('sandbox-paths.txt').some((system) => isInside(system, path));
  const readable = [
    ...installFolders(workspace, ['gcc', 'clang', 'cc', 'gdb']),
    ...(access.readable ?? []),
    ...workspace.allowed,
  ].filter((folder) => !isInside(folder, home) && !isInside(folder, '/tmp') && !isSystem(folder));
  // A mount point cannot be renamed, so a locked path cannot be moved aside along with its folder.
  const pinned = locked.flatMap((path) => ancestors(dirname(path)).reverse()).filter((path) => isInside(root, path));
  return [
    ...ISOLATION,
    ...(access.network ? ['--share-net', ...mount('--ro-bind-try', ['/etc/resolv.conf'])] : []),
    // Bubblewrap itself must not get these: it would obey LD_PRELOAD before there is a sandbox.
    ...Object.entries(access.env ?? {}).flatMap(([name, value]) =>
      value === undefined ? [] : ['--setenv', name, value],
    ),
    ...systemMounts(),
    ...['--bind', scratch, '/tmp', '--bind', scratch, '/dev/shm'],
    ...(isSystem(home) && existsSync(home) ? ['--bind', scratch, home] : []),
    ...mount('--ro-bind-try', [...readable, ...inputs]),
    ...mount('--bind', [...(access.writable ?? []), root, ...pinned]),
    ...mount('--ro-bind', locked),
    // These two are held in memory, which a program could fill.
    ...['--remount-ro', '/dev', ...(root === '/' ? [] : ['--remount-ro', '/']), '--chdir', access.cwd ?? root],
  ];
}
