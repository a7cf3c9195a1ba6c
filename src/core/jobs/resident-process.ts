import { packagePath } from '../package.ts';

/** Starts the one process that outlives its parent. It holds none of the parent's streams, for which a client waits. */
export function startResident(root: string, cwd: string): void {
  const { spawn } = process.getBuiltinModule('node:child_process');
  spawn(process.execPath, ['--expose-gc', packagePath('dist', 'resident.mjs'), root], {
    cwd,
    detached: true,
    stdio: 'ignore',
  })
    .on('error', () => {})
    .unref();
}
