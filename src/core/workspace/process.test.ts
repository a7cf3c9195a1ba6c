import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { runProcess } from './process.ts';

const node = (code, options = {}, ...args) =>
  runProcess(process.execPath, ['--eval', code, ...args], { cwd: tmpdir(), env: {}, ...options });

test('arguments and input reach the program as they are, and nothing of the environment does', async () => {
  const code =
    'process.stdout.write(JSON.stringify([process.argv[1], fs.readFileSync(0, "utf8"), process.env.XDG_CACHE_HOME])); process.exitCode = 3';
  const { stdout, exitCode } = await node(code, { stdin: 'in' }, '$(echo a); *');
  expect([JSON.parse(stdout), exitCode]).toEqual([['$(echo a); *', 'in', null], 3]);
});

test('a program that runs too long is stopped', async () => {
  expect(await node('for (;;);', { timeoutMs: 200 })).toMatchObject({ timedOut: true, exitCode: null });
});

test('a flood of output is cut, and says so', async () => {
  const { stdout, truncated } = await node('setInterval(() => process.stdout.write("x".repeat(9999)))', {
    maxOutputBytes: 50_000,
  });
  expect([stdout.length, truncated]).toEqual([50_000, true]);
});

test("cancelling ends the program's children too", async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const grandchild = `net.connect(${server.address().port}, "127.0.0.1")`;
  const stop = new AbortController();
  const running = node(`child_process.spawn(process.execPath, ["--eval", ${JSON.stringify(grandchild)}])`, {
    signal: stop.signal,
  });

  const [socket] = await once(server, 'connection');
  const hungUp = once(socket.resume(), 'close');
  stop.abort();
  await expect(running).rejects.toMatchObject({ type: 'cancelled' });
  await hungUp;
});

test('a missing program is named', async () => {
  await expect(runProcess('no-such-program', [], { cwd: tmpdir(), env: {} })).rejects.toThrow(
    'no-such-program is not installed',
  );
});
