import { describe, expect, test } from 'vitest';
import { brokenAt, checkProject, issuesOf, projectWithRule } from '../../../../test/support/rules.ts';
import { SYMBOL_KINDS } from '../../../languages/symbols.ts';

const linesOf = async (rule, extension, code) =>
  (await brokenAt(rule, { [`src/a.${extension}`]: code })).map((place) => Number(place.split(':')[1]));

describe('forbid-api', () => {
  test.each([
    ['os.path', 'py', 'import os\nos.path.join(a)\nos.getcwd()\nos.pathsep', [2]],
    ['os.path', 'py', 'import os.path as p\np.join(a)', [2]],
    ['os.path', 'py', 'import os as system\nsystem.path.join(a)', [2]],
    ['os.path', 'py', 'from os import path\npath.join(a)\ndef f(path):\n    return path.name', [2]],
    ['os.path', 'py', 'from os.path import join as j\nj(a)', [2]],
    ['os.path.join', 'py', 'from os.path import *\njoin(a)\nsplit(a)', [2]],
    ['os.path', 'py', '# os.path\nx = "os.path.join(a)"\nself.os.path\ny = f"{os.path.sep}"', [4]],
    [['os.path', '!os.path.sep'], 'py', 'import os\nos.path.sep\nos.path.join(a)', [3]],
    ['os.environ', 'py', 'import os\nos.environ["A"] = "b"\nos.environ = {}', [2, 3]],
    ['print', 'py', 'print(1)\nlog.print(1)\nf(print=1)\nimport builtins\nbuiltins.print(1)', [1, 5]],
    ['print', 'py', 'from rich import print\nprint(1)', []],
    ['datetime.utcnow', 'py', 'from datetime import datetime\ndatetime.utcnow()\ndatetime.now()', [2]],
    ['process.env', 'ts', "process.env.A;\n// process.env\n'process.env';\nprocess.argv;", [1]],
    ['process.env', 'ts', "import { env as e } from 'node:process';\ne.A;", [2]],
    ['process.env', 'js', 'const { env } = process;\nenv.A;', [2]],
    ['process.env', 'js', 'const p = process;\np.env.A;', [2]],
    ['process.env', 'ts', "process['env'].A;\nprocess?.env;\nglobalThis.process.env;\nprocess[env];", [1, 2, 3]],
    ['process.env', 'ts', '(process as any).env;\nprocess!.env;', [1, 2]],
    ['fs.readFileSync', 'js', "const disk = require('fs');\ndisk.readFileSync(a);\ndisk.readFile(a);", [2]],
    ['fs.readFileSync', 'js', "require('node:fs').readFileSync(a);", [1]],
    ['fs.readFileSync', 'ts', "import * as disk from 'node:fs';\ndisk.readFileSync(a);", [2]],
    ['console.*', 'ts', 'console.warn(1);\nfunction f(console) { console.log(1); }', [1]],
    ['React.FC', 'tsx', "import React, { type FC } from 'react';\nlet a: React.FC;\nlet b: FC;", [2, 3]],
    ['import.meta.env', 'ts', 'import.meta.env.A;\nimport.meta.url;', [1]],
    ['console.log', 'vue', '<template>console.log(1)</template>\n<script>\nconsole.log(1)\n</script>', [3]],
    ['fmt.Println', 'go', 'package a\nimport f "fmt"\nfunc a() { f.Println(1) }\nfunc b() { f.Sprint(1) }', [3]],
    ['System.out', 'java', 'class A { void f() {\nSystem.out.println(1);\nSystem.exit(1); } }', [2]],
    ['std::env::var', 'rs', 'use std::env;\nfn a() { env::var("A"); }\nfn b() { env::args(); }', [2]],
    [
      ['.unwrap', 'panic!'],
      'rs',
      'fn a() { x.unwrap(); }\nfn b() { panic!("a"); }\nfn c() { x.unwrap_or(1); }',
      [1, 2],
    ],
    ['System.exit', 'java', 'import static java.lang.System.exit;\nclass A { void f() { exit(1); }\nint exit; }', [2]],
    ['java.util.Date', 'java', 'import java.util.*;\nclass A { Date a;\njava.util.Date b;\njava.sql.Date c; }', [2, 3]],
    ['std::env::var', 'rs', 'use std::env::*;\nfn a() { var("A"); }\nfn b() { args(); }', [2]],
    ['strcpy', 'c', 'void f(void) { strcpy(a, b); }\n/* strcpy(a, b) */', [1]],
  ])('%s in a .%s file: %s', async (names, extension, code, lines) => {
    expect(await linesOf({ 'forbid-api': names }, extension, code)).toEqual(lines);
  });

  test('names the replacement, and keeps to its languages', async () => {
    const files = { 'a.py': 'eval(a)', 'b.js': 'eval(a)', 'c.ts': 'eval(a)' };
    const rule = { 'forbid-api': 'eval', use: 'a parser', language: ['python', 'typescript'] };
    expect(await brokenAt(rule, files)).toEqual(['a.py:1', 'c.ts:1']);
    expect((await issuesOf(rule, files))[0]).toMatch(/forbidden eval.*a parser/);
  });
});

describe('lint', () => {
  test.each([
    ['T201', 'py', 'import os\nprint(1)\nlog(1)', [2]],
    ['PTH', 'py', 'import os\nos.getcwd()\nprint(1)', [2]],
    ['E225', 'py', 'a = 1\nb=2', [2]],
    ['TCH003', 'py', 'from __future__ import annotations\nfrom pathlib import Path\na: Path', [2]],
    ['D103', 'py', 'def a():\n    pass\ndef b():\n    """Do it."""\n', [1]],
    ['no-console', 'js', 'debugger;\nconsole.log(1);\nlog(1);', [2]],
    ['@typescript-eslint/no-explicit-any', 'ts', 'let a: any;\nlet b: unknown;', [1]],
    ['import/no-default-export', 'ts', 'export const a = 1;\nexport default a;', [2]],
    [['T201', 'no-var'], 'ts', 'let é = "😀";\nvar a;', [2]],
  ])('%s in a .%s file: %s', async (names, extension, code, lines) => {
    expect(await linesOf({ lint: names }, extension, code)).toEqual(lines);
  });

  test.each([
    ['ZZ999', /ZZ999/],
    ['no-consoel', /no-console/],
    ['no-floating-promises', /type checker/],
  ])('%s is a broken rule', async (name, message) => {
    await expect(checkProject(projectWithRule({ lint: name }, { 'a.ts': '' }))).rejects.toThrow(message);
  });
});

describe('symbol-names', () => {
  test.each([
    [
      'ts',
      'class class_ { method_() {} } interface interface_ {} type type_ = 1; enum enum_ {} const constant_ = 1; function function_(...parameter_) { let variable_; }',
      9,
    ],
    [
      'c',
      '#define constant_ 1\nstruct class_ { int a; }; enum enum_ { A }; typedef int type_; int function_(char *parameter_) { int variable_ = b; }',
      7,
    ],
    [
      'go',
      'package a\nconst constant_ = 1\ntype type_ int\nfunc (A) method_() {}\nfunc function_(parameter_ int) { variable_ := b }',
      6,
    ],
    [
      'java',
      'interface interface_ {} enum enum_ {} class class_ { static final int constant_ = 1; void method_(int parameter_) { int variable_; } }',
      7,
    ],
    [
      'rs',
      'struct class_; trait interface_ { fn a(); } type type_ = u8; enum enum_ {} const constant_: u8 = 1; impl A { fn method_() {} } fn function_(parameter_: u8) { let variable_ = b; }',
      9,
    ],
  ])('tells the kinds of declaration apart in a .%s file', async (extension, code, count) => {
    const styles = Object.fromEntries(SYMBOL_KINDS.map((kind) => [kind, '^none$']));
    const issues = await issuesOf({ 'symbol-names': styles }, { [`a.${extension}`]: code });
    expect(issues).toEqual(Array(count).fill(expect.stringMatching(/^The (\w+) name \1_ /)));
  });

  test.each([
    [{ class: 'PascalCase' }, 'py', 'class order_line: pass\nclass _OrderLine: pass', [1]],
    [{ function: 'snake_case' }, 'py', 'def getA(): pass\nclass A:\n def setUp(s): pass\n def getB(s): pass', [1, 4]],
    [{ parameter: 'snake_case' }, 'py', 'def f(\naB,\ncD: int = 1,\n*eF,\n**gH,\n): pass', [2, 3, 4, 5]],
    [{ constant: 'UPPER_SNAKE_CASE' }, 'py', 'limit = 3\nLIMIT = 3\nlog = get()\n__version__ = "1"', [1]],
    [{ function: 'camelCase' }, 'tsx', 'const get_a = () => 1;\nfunction Page() {}\nfunction getB() {}', [1]],
    [{ parameter: '^p[A-Z]' }, 'js', 'function f(pA,\nb = 1,\n...c) {}\nconst g = (pB) => 1;', [2, 3]],
    [{ interface: '^(?!I[A-Z])', enum: 'PascalCase' }, 'ts', 'interface IA {}\ninterface Item {}\nenum a_b {}', [1, 3]],
    [{ function: 'snake_case' }, 'rs', 'fn getA() {}\nfn get_b() {}', [1]],
    [{ class: 'Service$' }, 'java', 'class A {}\nclass AService {}', [1]],
  ])('%j in a .%s file', async (styles, extension, code, lines) => {
    expect(await linesOf({ 'symbol-names': styles }, extension, code)).toEqual(lines);
  });
});

test.each([
  [{ 'max-lines': 2 }, 'py', 'a\nb\nc', [1]],
  [{ 'max-lines': 2 }, 'py', 'a\r\nb\r\n', []],
  [{ 'max-lines': 2 }, 'md', 'a\nb\nc', []],
  [{ 'max-lines': 2, in: 'src' }, 'md', 'a\nb\nc', [1]],
  [{ 'max-lines': 2, for: 'function' }, 'py', 'def a():\n  b\ndef c():\n  d\n  e\n', [3]],
  [{ 'max-lines': 2, for: 'function' }, 'ts', 'function a() {\n}\nconst b = () => {\n\n};', [3]],
  [{ 'forbid-pattern': 'wrap($$$)', language: 'typescript' }, 'ts', 'wrap<T>(x);\nwrap(x);\nunwrap<T>(x);', [1, 2]],
  [{ 'forbid-pattern': 'eval($A)', language: ['python', 'javascript'] }, 'js', 'eval(a);\nrun(a);', [1]],
  [{ 'forbid-text': 'a', in: 'src', within: '**/*.py' }, 'py', 'a', [1]],
  [{ 'forbid-text': 'a', in: 'src', within: '**/*.py' }, 'ts', 'a', []],
])('%j in a .%s file: %j', async (rule, extension, code, lines) => {
  expect(await linesOf(rule, extension, code)).toEqual(lines);
});

test.each([
  [{ 'forbid-api': 'os.path' }, 'a.py', 'def (:\nos.path.join('],
  [{ 'forbid-api': 'eval' }, 'a.rb', 'eval(a)'],
  [{ 'forbid-api': 'gets' }, 'a.cpp', 'gets(a);'],
  [{ lint: 'T201' }, 'a.py', 'def (:\n'],
  [{ lint: 'no-var' }, 'a.ts', 'let = = ;'],
  [{ 'symbol-names': { class: 'PascalCase' } }, 'a.ts', 'class {{ = = ;'],
  [{ 'symbol-names': { class: 'PascalCase' } }, 'a.kt', 'class a'],
  [{ 'max-lines': 1, for: 'function' }, 'a.rb', 'def a\nend\n'],
  [{ 'require-value': { a: 1 } }, 'a.json', '{"a": '],
  [{ 'no-orphans': true }, 'a.go', 'package a'],
  [{ 'declared-imports': true }, 'a.rb', 'require "a"'],
  [{ 'allow-import': 'lib' }, 'a.rb', 'require "a"'],
])('%j says that it cannot read %s', async (rule, name, text) => {
  const { skipped } = await checkProject(projectWithRule({ in: `src/${name}`, ...rule }, { [`src/${name}`]: text }));
  expect(skipped).toMatchObject([{ file: `src/${name}` }]);
});

test.each([
  [{ 'require-value': { a: 1 } }, 'a.ini'],
  [{ lint: 'T201' }, 'a.ts'],
])('%j is stale if it governs only %s', async (rule, name) => {
  expect(await issuesOf({ in: 'src', ...rule }, { [`src/${name}`]: '' })).toEqual([expect.stringMatching(/can read/)]);
});
