import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { has, pathWith, withProgram } from '../../../test/support/toolchain.ts';

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(!has.gcc)('run_executable', () => {
  test("passes arguments and input as they are, and none of the server's environment", async () => {
    vi.stubEnv('SERVER_ONLY', 'value');
    const { execute } = await withProgram(`int main(int count, char **args) {
      for (int i = 1; i < count; i++) printf("[%s]", args[i]);
      for (int c; (c = getchar()) != EOF;) fputc(c, stderr);
      return getenv("SERVER_ONLY") != NULL;
    }`);
    const args = ['a b', '', '$(id) `id` *', `'"\n`, '--help'];
    const stdout = args.map((arg) => `[${arg}]`).join('');
    expect(await execute({ args, stdin: 'é\n' })).toMatchObject({ exitCode: 0, stdout, stderr: 'é\n' });
  });

  test('runs and debugs in a folder, with variables, after ordinary linker flags', async () => {
    const code = 'int main(void) { printf("%s", getenv("MODE")); return !fopen("input.txt", "r"); }';
    const flags = ['-Wl,--as-needed,-z,relro', '-Wl,-rpath,$ORIGIN/../lib'];
    const project = await withProgram(code, { flags }, { 'tests/input.txt': '' });
    const args = { cwd: 'tests', env: { MODE: 'a b' } };
    expect(await project.execute(args)).toMatchObject({ exitCode: 0, stdout: 'a b' });
    if (has.gdb) expect(await project.debug(args)).toMatchObject({ exitCode: 0, stdout: 'a b' });
    expect((await project.fail('run_executable', { path: 'build/main', cwd: 'main.c' })).message).toContain(
      'not a folder',
    );
  });

  test('tells a signal from an exit code that looks like one', async () => {
    const { execute } = await withProgram(
      'int main(int count, char **args) { return count > 1 ? raise(SIGSEGV) : 139; }',
    );
    expect(await execute()).toMatchObject({ exitCode: 139, signal: null });
    expect(await execute({ args: ['crash'] })).toMatchObject({ exitCode: null, signal: 'SIGSEGV', stderr: '' });
  });

  test('reads the reports of the sanitizers, under the memory limit', async () => {
    vi.stubEnv('BYLAW_MAX_MEMORY_BYTES', String(256 << 20));
    const { execute } = await withProgram(
      `int main(int count, char **args) {
        char *text = malloc(4), fault = args[1][0];
        if (fault == 'l') return !!(text = NULL);
        if (fault == 'c') strcpy(text, args[1]);
        free(text);
        if (fault == 'f') return text[0];
        if (fault == 'd') free(text);
        count += 2147483647;
        return !count;
      }`,
      { sanitize: true },
    );
    const reportOf = async (fault) => (await execute({ args: [fault] })).report;
    expect(await reportOf('leak')).toMatchObject({ kind: 'memory-leak', file: 'main.c', line: 2 });
    expect(await reportOf('copy')).toMatchObject({ kind: 'heap-buffer-overflow', line: 4 });
    expect(await reportOf('freed')).toMatchObject({ kind: 'heap-use-after-free', line: 6, freedAt: { line: 5 } });
    expect(await reportOf('double')).toMatchObject({ kind: 'double-free', line: 7, allocatedAt: { line: 2 } });
    expect(await reportOf('sum')).toMatchObject({ kind: 'signed-integer-overflow', file: 'main.c', line: 8 });
  });
});

test('explains what it cannot run', async () => {
  const project = createProject({ 'a.c': '' }, { allowExec: true });
  expect((await project.fail('run_executable', { path: 'gone' })).type).toBe('not_found');
  expect((await project.fail('run_executable', { path: 'a.c' })).message).toBe('a.c is not executable.');
  expect((await project.fail('run_executable', { path: 'a.c', timeoutMs: 1e9 })).type).toBe('limit_exceeded');
});

describe.skipIf(!has.sandbox)('the sandbox', () => {
  test('has no network', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const { execute } = await withProgram(`#include <arpa/inet.h>
      int main(void) {
        struct sockaddr_in to = { AF_INET, htons(${server.address().port}), { htonl(INADDR_LOOPBACK) } };
        return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to) != 0;
      }`);
    expect(await execute()).toMatchObject({ exitCode: 1, sandboxed: true });
    vi.stubEnv('PATH', pathWith());
    expect(await execute()).toMatchObject({ exitCode: 0, sandboxed: false });
  });

  test('hides the home folder from the compiler and the program', async () => {
    const home = createProject({ 'private.h': '\n' });
    vi.stubEnv('HOME', home.root);
    const project = await withProgram('int main(int count, char **args) { return !fopen(args[1], "r"); }');
    expect((await project.execute({ args: [home.path('private.h')] })).exitCode).toBe(1);
    expect((await project.execute({ args: ['main.c'] })).exitCode).toBe(0);
    project.write({ 'b.c': `#include "${home.path('private.h')}"\nint main(void) {}\n` });
    expect((await project.call('compile_c', { sources: ['b.c'] })).success).toBe(false);
  });

  test('lets a program write the project, but nothing protected and nothing outside', async () => {
    const outside = createProject();
    const kept = ['.claude/settings.json', 'packages/a/.mcp.json', '.git/config'];
    const attempts = [...kept, '.git/hooks/pre-commit', outside.path('new'), '.mcp.json', 'result.txt'];
    const script = `#!/bin/sh\nmv .claude moved\nfor file in "$@"; do echo changed > "$file"; done\n`;
    const project = createProject(
      { script, [kept[0]]: '{}', [kept[1]]: '{}' },
      { allowExec: true, allowPaths: [outside.root] },
    );
    chmodSync(project.path('script'), 0o755);
    project.commit();

    const { warnings } = await project.call('run_executable', { path: 'script', args: attempts });
    expect(project.read('result.txt')).toBe('changed\n');
    for (const path of kept) expect(project.read(path)).not.toContain('changed');
    expect(['.git/hooks/pre-commit', '.mcp.json', 'moved'].filter((path) => existsSync(project.path(path)))).toEqual(
      [],
    );
    expect(readdirSync(outside.root)).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('.mcp.json.blocked-')]);

    project.write({ '.claude/script': '#!/bin/sh\necho changed > settings.json\n' });
    chmodSync(project.path('.claude/script'), 0o755);
    await project.call('run_executable', { projectPath: '.claude', path: 'script' });
    expect((await project.fail('write_file', { projectPath: '.git', path: 'config', contents: '' })).type).toBe(
      'permission_denied',
    );
    expect(project.read(kept[0])).toBe('{}');
  });
});
