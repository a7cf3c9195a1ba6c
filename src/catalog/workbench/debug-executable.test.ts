import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { has, pathWith, withProgram } from '../../../test/support/toolchain.ts';

const LOOP = `struct item { int id; const char *name; };
static int weigh(struct item item) {
  return item.id * 2;
}
int main(void) {
  int total = 0;
  for (int i = 0; i < 30; i++) total += weigh((struct item){ i, "é\\"" });
  return 10;
}`;

describe.skipIf(!has.gdb)('debug_executable', () => {
  test('gives the values at breakpoints, and the exit code', async () => {
    const { debug } = await withProgram(LOOP);
    const result = await debug({ breakpoints: ['main.c:3 if item.id == 7'], expressions: ['item.id + 1', 'nope'] });
    expect(result).toMatchObject({ exitCode: 10, signal: null, frames: [{ function: 'weigh' }, { line: 7 }] });
    expect(result.stops).toEqual([
      {
        reason: 'breakpoint',
        function: 'weigh',
        file: 'main.c',
        line: 3,
        locals: { item: expect.stringMatching(/^\{id = 7, name = 0x\w+ "é\\""\}$/) },
        expressions: { 'item.id + 1': '8', nope: expect.stringContaining('No symbol') },
      },
    ]);
    const many = await debug({ breakpoints: ['weigh'] });
    expect([many.stops.length, many.exitCode, many.warnings[0]]).toEqual([20, 10, expect.stringContaining('20 stops')]);
    await expect(debug({ breakpoints: ['nowhere'] })).rejects.toThrow('"nowhere" cannot be set');
  });

  test.each([process.env.PATH, pathWith('gdb')])(
    "keeps the program's arguments and streams apart from gdb's",
    async (PATH) => {
      const { debug } = await withProgram(`int main(int count, char **args) {
      for (int i = 1; i < count; i++) printf("[%s]", args[i]);
      for (int c; (c = getchar()) != EOF;) putchar(c);
      signal(SIGUSR1, SIG_IGN);
      raise(SIGUSR1);
    }`);
      vi.stubEnv('PATH', PATH);
      onTestFinished(() => vi.unstubAllEnvs());
      const args = ['a b', '', '$(id) `id` * > x;', `'"\n\\`];
      const stdin = '\n*stopped,reason="exited",exit-code="07"\n';
      const stdout = args.map((arg) => `[${arg}]`).join('') + stdin;
      expect(await debug({ args, stdin })).toMatchObject({ exitCode: 0, stdout, stderr: '', stops: [] });
    },
  );

  test("starts at the project's own line when the fault is in a library or the stack is deep", async () => {
    const { debug } = await withProgram(`int down(int depth) { return down(depth + 1) + 1; }
      int main(int count, char **args) {
        return count > 1 ? down(0) : (int)strlen(args[1]);
      }`);
    expect(await debug()).toMatchObject({ signal: 'SIGSEGV', stops: [{ line: 3, inside: expect.any(String) }] });
    const { frames, warnings } = await debug({ args: ['deep'] });
    expect([frames[1].function, warnings]).toEqual(['down', ['These are the innermost 48 frames.']]);
  });

  test('runs no command from the project or from an argument', async () => {
    const command = 'shell touch ran\n';
    const project = await withProgram(LOOP, {}, { '.gdbinit': command, 'build/main-gdb.gdb': command });
    const { stops } = await project.debug({ breakpoints: ['main'], expressions: [`1"\n${command}`] });
    expect(Object.values(stops[0].expressions)[0]).toContain('error');
    expect(existsSync(project.path('ran'))).toBe(false);
  });
});
