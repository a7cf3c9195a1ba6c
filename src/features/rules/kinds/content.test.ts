import { describe, expect, test } from 'vitest';
import { brokenAt, checkProject, places, projectWithRule, RULE_FILE } from '../../../../test/support/rules.ts';
import { applyEdits, Lines } from '../../../core/syntax/lines.ts';

describe('forbid-pattern', () => {
  test.each([
    ['python', 'print($$$)', 'a.py', '# print(1)\nprint("é", 2)\npprint(1)'],
    ['python', '@app.get($$$)', 'a.py', '\n@app.get("/")\ndef f(): pass'],
    ['python', 'except Exception: pass', 'a.py', 'try: f()\nexcept Exception: pass'],
    ['python', 'def $F($$$):\n  $$$', 'a.py', '\ndef f(a):\n    a()\n    return 1'],
    ['python', 'from $M import *', 'a.py', 'from a import b\nfrom c import *'],
    ['python', { kind: 'global_statement' }, 'a.py', 'def f():\n  global x'],
    [
      'py',
      { rule: { pattern: '$M.now()' }, constraints: { M: { regex: '^date' } } },
      'a.py',
      'clock.now()\ndatetime.now()',
    ],
    ['javascript', 'console.log($$$)', 'a.jsx', 'const a = <p/>;\nconsole.log(a);'],
    ['javascript', 'var $A = $B', 'a.js', 'let a = 1;\nvar b = 2;'],
    ['typescript', '$X as any', 'a.tsx', 'const a = <p/>;\nf(a as any);'],
    ['typescript', 'class $A extends Base { $$$ }', 'a.ts', '\nclass A extends Base { a = 1; b() {} }'],
    ['typescript', 'enum $A { $$$ }', 'a.ts', '\nenum A { B, C }'],
    ['typescript', 'import $$$ from "a"', 'a.ts', '\nimport { b } from "a"'],
    ['typescript', 'switch ($A) { $$$ }', 'a.ts', '\nswitch (a) { case 1: f(); }'],
    ['tsx', '<img $$$ />', 'a.tsx', '\nconst a = <img src="a" />;'],
    ['c', 'gets($B)', 'a.c', 'int main() {\n  if (gets(b)) return 1;\n}'],
    ['c', 'strcpy($$$)', 'a.c', 'int main() {\n  strcpy(a, b);\n}'],
    ['c', 'goto $L;', 'a.c', 'int main() {\n  goto end;\n}'],
    ['go', 'fmt.Println($A)', 'a.go', 'package a\nfunc f() { fmt.Println(1) }'],
    ['go', 'func init() { $$$ }', 'a.go', 'package a\nfunc init() { f(); g() }'],
    ['java', 'System.out.println($$$)', 'A.java', 'class A {\n void f() { System.out.println(1); } }'],
    ['java', '@Autowired', 'A.java', 'class A {\n @Autowired B b; }'],
  ])('%s: %j', async (language, pattern, path, code) => {
    expect(await brokenAt({ language, 'forbid-pattern': pattern }, { [path]: code, 'notes.md': code })).toEqual([
      `${path}:2`,
    ]);
  });

  test('a fix is filled in from the match, in a file with CRLF and wide characters', async () => {
    const code = 's = "😀"; print(s,  end="")\r\nprint()\r\n';
    const rule = { language: 'python', 'forbid-pattern': 'print($$$ARGS)', fix: 'log.info($$$ARGS)' };
    const { findings } = await checkProject(projectWithRule(rule, { 'a.py': code }));
    expect(findings[0]).toMatchObject({ column: 10, example: 'log.info(s,  end="")', fix: { safe: true } });
    expect(
      applyEdits(
        new Lines(code),
        findings.flatMap(({ fix }) => fix.edits),
      ),
    ).toBe('s = "😀"; log.info(s,  end="")\r\nlog.info()\r\n');
  });

  test('a file that does not parse is not passed in silence', async () => {
    const { skipped } = await checkProject(
      projectWithRule({ language: 'python', 'forbid-pattern': 'print($A)' }, { 'a.py': '\nprint(((1' }),
    );
    expect(skipped).toMatchObject([{ file: 'a.py', reason: expect.stringContaining('Line 2') }]);
  });
});

test('require-pattern holds for a file, or for each match of "for"', async () => {
  const files = { 'a.py': 'def a():\n  audit(1)\ndef b():\n  pass\n', 'b.py': 'x = 1' };
  const rule = { language: 'python', 'require-pattern': 'audit($$$)' };
  expect(await brokenAt(rule, files)).toEqual(['b.py:1']);
  expect(await brokenAt({ ...rule, for: { kind: 'function_definition' } }, files)).toEqual(['a.py:3']);
});

describe('text rules', () => {
  test('forbid-text finds lines in files of any type, but not in binaries or in the rule itself', async () => {
    const files = {
      Dockerfile: 'FROM a:1\r\nFROM b:LATEST\r\n',
      'a.png': Buffer.from('\0\0\0:latest'),
      'b.txt': Buffer.from('\ufeffc:latest', 'utf16le'),
    };
    const result = await checkProject(projectWithRule({ 'forbid-text': '(?i):latest$' }, files));
    expect(places(result)).toEqual(['Dockerfile:2', 'b.txt:1']);
    expect(result.skipped).toEqual([]);
  });

  test('require-text looks at the whole file', async () => {
    const files = { 'a.c': '\n// SPDX\n', 'b.c': '// SPDX' };
    expect(await brokenAt({ 'require-text': '^// SPDX$' }, files)).toEqual([]);
    expect(await brokenAt({ 'require-text': '\\A// SPDX' }, files)).toEqual(['a.c:1']);
  });

  test('an edit of the rule or of the file shows through the cache', async () => {
    const project = projectWithRule({ 'forbid-text': 'one' }, { a: 'one\ntwo' });
    expect(places(await checkProject(project))).toEqual(['a:1']);
    project.write({ [RULE_FILE]: '- {id: r, forbid-text: two}' });
    expect(places(await checkProject(project))).toEqual(['a:2']);
    project.write({ a: 'three' });
    expect(places(await checkProject(project))).toEqual([]);
  });

  test('a runaway expression is one error at its rule, however many files it would hang on', async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.txt`, `${'a'.repeat(50)}!`]));
    await expect(checkProject(projectWithRule({ 'forbid-text': '^(a+)+$' }, files))).rejects.toMatchObject({
      type: 'invalid_file',
      message: expect.stringMatching(/team\.yaml:2: rule r: its regular expression ran/),
    });
  });
});
