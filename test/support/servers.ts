import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy()))).on('error', () =>
      resolve(false),
    );
  });

/** Starts a real server, and waits until it listens on its loopback port. The result stops it. */
export async function startService(port, program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => {
      log = (log + chunk).slice(-4000);
    });
  const ended = once(child, 'exit');
  const stop = (signal = undefined) => child.kill(signal) && ended;
  for (let tries = 0; tries < 900 && child.exitCode === null; tries++) {
    if (await isListening(port)) return stop;
    await sleep(100);
  }
  await stop();
  throw new Error(`${program} did not start:\n${log}`);
}
