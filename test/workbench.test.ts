import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { connect } from './support/client.ts';
import { createProject } from './support/project.ts';
import { has, pathWith, processesIn, withProgram } from './support/toolchain.ts';

const program = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n\nint main(void) {\n${body.join('\n')}\n  return 0;\n}\n`;

const STORIES = {
  'a heap overflow': {
    code: program([
      '  int count = 4, *squares = calloc(count, sizeof *squares);',
      '  if (!squares) return 1;',
      '  for (int i = 1; i <= count; i++) squares[i] = i * i;',
      '  printf("%d\\n", squares[3]);',
      '  free(squares);',
    ]),
    ran: { report: { kind: 'heap-buffer-overflow', file: 'src/app.c', line: 7, allocatedAt: { line: 5 } } },
    debugged: { signal: 'SIGABRT', frames: [{ function: 'main', line: 7, locals: { i: '4', count: '4' } }] },
    fix: { oldText: 'i <= count', newText: 'i < count' },
  },
  'a null dereference': {
    code: program(['  int nine = 9, *value = NULL;', '  printf("%d\\n", *value);']),
    ran: { report: { kind: 'SEGV', file: 'src/app.c', line: 6 } },
    debugged: { signal: 'SIGSEGV', frames: [{ file: 'src/app.c', line: 6, locals: { value: '0x0', nine: '9' } }] },
    fix: { oldText: 'NULL', newText: '&nine' },
  },
  'an endless loop': {
    code: program(['  int total = 0, step = 0;', '  while (total < 9) total += step;', '  printf("%d\\n", total);']),
    timeoutMs: 1500,
    ran: { timedOut: true, signal: 'SIGKILL' },
    debugged: { timedOut: true, signal: null, stops: [{ reason: 'timeout', line: 6, locals: { step: '0' } }] },
    fix: { oldText: 'step = 0', newText: 'step = 3' },
  },
};

describe.skipIf(!has.gdb)('an agent writes, runs, debugs, mends and commits', () => {
  test.each(Object.entries(STORIES))('%s', async (_name, { code, timeoutMs, ran, debugged, fix }) => {
    const project = createProject();
    project.git('init', '--quiet');
    project.git('config', 'user.name', 'Test');
    project.git('config', 'user.email', 'test@example.com');
    const client = await connect(['--root', project.root, '--allow-exec', '--toolsets', 'all']);
    // The client checks results against the schemas that it has listed.
    await client.listTools();
    const call = async (name, args) => {
      const result = await client.callTool({ name, arguments: args });
      expect(result.isError, result.content[0].text).toBeFalsy();
      return result.structuredContent;
    };

    await call('write_file', { path: 'src/app.c', contents: code });
    const { output: path } = await call('compile_c', { sources: ['src/app.c'], sanitize: true });
    expect(await call('run_executable', { path, timeoutMs })).toMatchObject({ ...ran, sandboxed: has.sandbox });
    expect(await call('debug_executable', { path, timeoutMs })).toMatchObject(debugged);

    await call('edit_file', { path: 'src/app.c', edits: [fix] });
    await call('compile_c', { sources: ['src/app.c'], sanitize: true });
    expect(await call('run_executable', { path })).toMatchObject({ exitCode: 0, stdout: '9\n', stderr: '' });
    await call('git_commit', { message: 'Print nine', paths: ['src'] });
    expect(project.git('show', 'HEAD:src/app.c')).toContain(fix.newText);
  });
});

describe.skipIf(!has.gcc).each([
  ['in the sandbox', process.env.PATH, has.sandbox],
  ['without a sandbox', pathWith('git'), false],
])('a program that misbehaves %s', (_where, PATH, sandboxed) => {
  // Each case ends by itself too, in case the limit under test does not hold.
  const MISBEHAVIOUR = `int main(int count, char **args) {
    alarm(60);
    if (!strcmp(args[1], "flood")) for (int i = 0; i < 5000000; i++) puts("0123456789");
    if (!strcmp(args[1], "allocate")) for (int i = 0; i < 300; i++) memset(malloc(1 << 20), 1, 1 << 20);
    if (!strcmp(args[1], "read")) return getchar() == EOF ? 7 : 0;
    if (!strcmp(args[1], "leave") && fork() > 0) return 0;
    if (fork() == 0) { alarm(60); setsid(); if (fork() > 0) return 0; alarm(60); fclose(fopen("started", "w")); }
    sleep(60);
  }`;
  const serve = async () => {
    const project = await withProgram(MISBEHAVIOUR);
    const env = { PATH, BYLAW_MAX_MEMORY_BYTES: String(64 << 20) };
    const client = await connect(['--root', project.root, '--allow-exec'], { env });
    const call = (args, options) =>
      client.callTool({ name: 'run_executable', arguments: { path: 'build/main', ...args } }, options);
    const started = () => expect.poll(() => existsSync(project.path('started')), { timeout: 30_000 }).toBe(true);
    const gone = () => expect.poll(() => processesIn(project.root), { timeout: 10_000 }).toEqual([]);
    return { client, call, started, gone };
  };

  test('is stopped at each limit, and leaves nothing behind', async () => {
    const { call, gone } = await serve();
    const run = async (args) => (await call(args)).structuredContent;
    expect(await run({ args: ['flood'] })).toMatchObject({ truncated: true, timedOut: false, sandboxed });
    expect(await run({ args: ['allocate'] })).toMatchObject({ exceeded: 'memory', timedOut: false });
    expect(await run({ args: ['read'] })).toMatchObject({ exitCode: 7 });
    expect(await run({ args: ['leave'] })).toMatchObject({ exitCode: 0, timedOut: false });
    expect(await run({ args: ['wait'], timeoutMs: 300 })).toMatchObject({ timedOut: true });
    await gone();
  });

  test('does not hold up other calls, and ends when its call is cancelled', async () => {
    const { client, call, started, gone } = await serve();
    const cancel = new AbortController();
    const running = call({ args: ['wait'] }, { signal: cancel.signal }).catch(() => 'cancelled');
    await started();
    const read = await client.callTool({ name: 'read_file', arguments: { path: 'main.c' } });
    expect(read.structuredContent.content).toContain('alarm');
    cancel.abort();
    expect(await running).toBe('cancelled');
    await gone();
  });

  test('ends with the server', async () => {
    const { client, call, started, gone } = await serve();
    const running = call({ args: ['wait'] }).catch(() => {});
    await started();
    process.kill(client.transport.pid, 'SIGTERM');
    await running;
    await gone();
  });
});

test.each([
  ['compile_c', { sources: ['a.c'] }],
  ['run_executable', { path: 'a.c' }],
  ['debug_executable', { path: 'a.c' }],
  ['git_commit', { message: 'm' }],
])('%s needs --allow-exec by every route', async (name, args) => {
  const project = createProject({ 'a.c': '' });
  expect((await project.fail(name, args)).message).toContain('--allow-exec');
  expect((await project.fail('use_write_tool', { name, arguments: args })).message).toContain('--allow-exec');
  for (const access of [{}, { allowExec: true }]) {
    const refusal = await createProject({}, access).fail('use_tool', { name, arguments: args });
    expect(refusal.type).toBe('permission_denied');
  }
  expect((await createProject({}, { allowExec: true, readOnly: true }).fail(name, args)).type).toBe(
    'permission_denied',
  );
});
