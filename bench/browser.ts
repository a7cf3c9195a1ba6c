import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { BYLAW } from './measure.ts';

/** The Chromium that is installed, if any. None is ever downloaded. */
export const CHROMIUM: string | undefined = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export async function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error('Chromium is not on the PATH. Run .ci/install.');
  return (await import('playwright-core')).chromium.launch({ executablePath: CHROMIUM });
}

export interface RunningDashboard {
  url: string;
  stop(): Promise<void>;
}

/** Runs the built `bylaw ui`, by default on a free port. */
export function startDashboard(root: string, env: NodeJS.ProcessEnv = {}, port = '0'): Promise<RunningDashboard> {
  const child = spawn(process.execPath, [BYLAW, 'ui', '--root', root, '--port', port], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = new Promise<void>((resolve) => child.once('exit', () => resolve()));
  const stop = (): Promise<void> => {
    child.kill();
    return ended;
  };
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (chunk) => resolve({ url: /http:\/\/[\d.:]+\//.exec(String(chunk))?.[0] ?? '', stop }));
    void ended.then(() => reject(new Error('bylaw ui ended before it gave its address.')));
  });
}
