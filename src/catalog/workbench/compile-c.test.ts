import { chmodSync, existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { has, pathWith } from '../../../test/support/toolchain.ts';

const projectOf = (files) => createProject(files, { allowExec: true });
const MAIN = 'int main(void) { return 0; }\n';

describe.each(['gcc', 'clang'])('%s', (compiler) => {
  const compile = (files, args = {}) =>
    projectOf(files).call('compile_c', { sources: Object.keys(files), compiler, ...args });

  test.skipIf(!has[compiler])('places errors and warnings, counting columns in characters', async () => {
    const code = '\ufeffint f(void) { int idle; return 0; }\r\nint main(void) {\r\n\t/* 日本 */ return nope;\r\n}\r\n';
    expect(await compile({ 'odd: name.c': code })).toMatchObject({
      success: false,
      diagnostics: [
        { file: 'odd: name.c', line: 3, column: 18, severity: 'error', message: expect.stringContaining('nope') },
        { line: 1, severity: 'warning', option: '-Wunused-variable' },
      ],
    });
  });

  test.skipIf(!has[compiler])("places the linker's errors", async () => {
    const { diagnostics } = await compile({ 'src/a.c': 'int gone(void);\nint main(void) {\n  return gone();\n}\n' });
    expect(diagnostics).toEqual([
      { file: 'src/a.c', line: 3, severity: 'error', message: expect.stringContaining('gone') },
    ]);
    const missing = await compile({ 'a.c': MAIN }, { flags: ['-lnot-there'] });
    expect(missing.diagnostics).toEqual([{ severity: 'error', message: expect.stringContaining('not-there') }]);
  });

  test.skipIf(!has[compiler])('adds static analysis on request', async () => {
    const files = {
      'a.c': '#include <stdlib.h>\nint main(void) {\n  char *p = malloc(1);\n  free(p);\n  free(p);\n}\n',
    };
    const { diagnostics } = await compile(files, { analyze: true });
    const found = diagnostics.find(({ option }) => /analyzer-double-free|unix\.Malloc/.test(option));
    expect(found).toMatchObject({ line: 5, notes: expect.arrayContaining([expect.objectContaining({ line: 4 })]) });
  });
});

test.skipIf(!has.gcc)('builds several sources, and keeps the last good build', async () => {
  const project = projectOf({
    'include/root.h': 'double root(double x);\n',
    '-root.c': '#include <math.h>\ndouble root(double x) { return sqrt(x); }\n',
    'main.c': '#include "root.h"\nint main(void) { return root(N); }\n',
  });
  const build = { sources: ['main.c', '-root.c'], output: 'out/app', flags: ['-I', 'include', '-DN=49', '-std=c17'] };
  expect(await project.call('compile_c', build)).toMatchObject({ success: true, output: 'out/app', diagnostics: [] });
  expect((await project.call('compile_c', { ...build, flags: [] })).success).toBe(false);
  expect((await project.call('run_executable', { path: 'out/app' })).exitCode).toBe(7);
});

test.each([
  '-fplugin=./p.so',
  '-B.',
  '-specs=s',
  '-wrapper',
  '@flags',
  '-o',
  '-o/tmp/x',
  '-Wl,-o,x',
  '-Wp,-MD,x',
  '-Wa,-a=x',
  '-Xlinker',
  '-MF',
  '-save-temps',
  '-fuse-ld=x',
  '-fdump-tree-all=x',
  '--sysroot=/',
  '-D@x',
  '-O2 -B.',
  '-O2\n-B.',
  '-I/etc',
  '-I../',
  '-I',
])('refuses the flag %j', async (flag) => {
  const { type } = await projectOf({ 'a.c': MAIN }).fail('compile_c', { sources: ['a.c'], flags: [flag] });
  expect(type).toMatch(/invalid_argument|permission_denied/);
});

test.skipIf(!has.gcc)('writes over no source and no protected path', async () => {
  const project = projectOf({ 'a.c': MAIN, '@a.c': MAIN });
  expect((await project.fail('compile_c', { sources: ['a.c'], output: 'a.c' })).type).toBe('conflict');
  expect((await project.fail('compile_c', { sources: ['a.c'], output: '.husky/pre-commit' })).type).toBe(
    'permission_denied',
  );
  expect((await project.fail('compile_c', { sources: ['@a.c'] })).type).toBe('invalid_argument');
  expect([project.read('a.c'), existsSync(project.path('.husky'))]).toEqual([MAIN, false]);
});

test.skipIf(process.platform !== 'linux')(
  "says how to install what is missing, and never takes the project's own",
  async () => {
    const project = projectOf({ 'a.c': MAIN, 'bin/gcc': '#!/bin/sh\n' });
    chmodSync(project.path('bin/gcc'), 0o755);
    vi.stubEnv('PATH', `${project.path('bin')}:${pathWith('git')}`);
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await project.fail('compile_c', { sources: ['a.c'] })).suggestions[0]).toContain('apt install gcc');
    expect((await project.fail('debug_executable', { path: 'bin/gcc' })).suggestions[0]).toContain('apt install gdb');
  },
);
