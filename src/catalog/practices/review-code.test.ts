import { describe, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const project = createProject();
const review = (code, more = {}) => project.call('review_code', { code, ...more });
const places = ({ violations }) => violations.map(({ rule, line, column }) => `${rule} ${line}:${column}`);

describe('review_code', () => {
  test.each([
    ['plain', 'def f(a=[]):\n    a.append(1)\n', '1:9'],
    ['with a BOM and CRLF', '\ufeffdef f(a=[]):\r\n    a.append(1)\r\n', '1:9'],
    ['after emoji', 'def f(b="😀😀", a=[]):\n    a.append(b)\n', '1:17'],
    ['indented', '    def f(self, a=[]):\n        a.append("""\nleft""")\n', '1:19'],
    ['fenced', '```python\ndef f(a=[]):\n    a.append(1)\n```\n', '2:9'],
    ['fenced among prose', 'Please look at this:\n\n  ~~~\n  def f(a=[]):\n      a.append(1)\n  ~~~\nThanks!', '4:11'],
    ['with a fence in its docstring', '"""Use it:\n```\nf(\n```\n"""\ndef f(a=[]):\n    a.append(1)\n', '6:9'],
    ['without its imports', 'def f(a=[]) -> Path:\n    a.append(settings.HOME)\n    return Path(os.getcwd())\n', '1:9'],
  ])('finds the one mistake in code that is %s', async (_how, code, place) => {
    expect(places(await review(code))).toEqual([`mutable-default-argument ${place}`]);
  });

  test('reports a syntax error at its line', async () => {
    const result = await review('x = 1\ndef f(:\n    pass\n');
    expect(result.violations[0]).toMatchObject({ rule: 'syntax-error', severity: 'critical', line: 2 });
    expect(result.overall_score).toBeLessThan(100);
  });

  test('gives good code 100, and names what it does well', async () => {
    const result = await review(
      'def size(path: str) -> int:\n    """Count the characters."""\n    with open(path, encoding="utf-8") as file:\n        return len(file.read())\n',
    );
    expect(result).toMatchObject({ overall_score: 100, violations: [], summary: 'No findings.' });
    expect(result.good_patterns).not.toEqual([]);
    expect((await review('x = 1\n')).good_patterns).toEqual([]);
  });

  test("applies the config of the file's path, though it is unsaved", async () => {
    const configured = createProject({ '.bylaw/config.yaml': 'overrides:\n  - in: scripts\n    rules: {B006: off}\n' });
    const code = 'def f(a=[]):\n    a.append(1)\n';
    expect((await configured.call('review_code', { code, filePath: 'scripts/new.py' })).violations).toEqual([]);
    expect((await configured.call('review_code', { code, filePath: 'src/new.py' })).violations).toMatchObject([
      { file: 'src/new.py' },
    ]);
  });

  test.each([
    ['empty', { code: '' }, 'invalid_argument'],
    ['an empty fence', { code: '```python\n```' }, 'invalid_argument'],
    ['over 2 MB', { code: 'x = 1\n'.repeat(400_000) }, 'limit_exceeded'],
    ['in a language without checks', { code: 'package main\n\nfunc main() {\n\tx := 1\n}\n' }, 'invalid_argument'],
    ['for a path outside the root', { code: 'x = 1', filePath: '../x.py' }, 'permission_denied'],
  ])('refuses code that is %s', async (_what, args, type) => {
    expect((await project.fail('review_code', args)).type).toBe(type);
  });

  test.each([
    [
      '2 MB of code',
      'def f(a):\n    return a + 1\n'
        .repeat(74_000)
        .replace(/f\(/g, (_, at) => `f${at.toString(36)}(`)
        .slice(0, 2_000_000)
        .replace(/def[^d]*$/, ''),
    ],
    ['a line of 1 MB', `x = [${'1, '.repeat(340_000)}]\n`],
    ['5,000 nested brackets', `x = ${'['.repeat(5000)}${']'.repeat(5000)}\n`],
    ['5,000 chained calls', `x = str()${'.strip()'.repeat(5000)}\n`],
  ])('%s gets a result or a named refusal, and the next request works', async (_what, code) => {
    const outcome = await review(code).then(
      ({ summary }) => summary,
      ({ message }) => message,
    );
    expect(outcome).toMatch(/findings?\b|analyser crashed|over the limit/);
    expect(places(await review('def f(a=[]):\n    a.append(1)\n'))).toHaveLength(1);
  });
});

describe('suggest_improvements', () => {
  const code =
    '    def add(self, item, into=[]) -> None:\n        # keep me\n        into.append(item)\n        try:\n            return into[9]\n        except:\n            return None\n';

  test("rewrites the caller's lines with their indentation, and the result reviews better", async () => {
    const { improvements, improvedCode } = await project.call('suggest_improvements', { code });
    const rewrite = improvements.find(({ rule }) => rule === 'mutable-default-argument');
    expect(rewrite).toMatchObject({
      change: 'review',
      after: expect.stringContaining('    def add(self, item, into=None) -> None:\n'),
    });
    expect(improvedCode).toContain('        if into is None:\n            into = []\n');
    expect(improvedCode).toContain('        # keep me\n');
    expect((await review(improvedCode)).overall_score).toBeGreaterThan((await review(code)).overall_score);
  });

  test('keeps to a focus, and lists the areas when it knows none of that name', async () => {
    const { improvements, improvedCode } = await project.call('suggest_improvements', {
      code,
      focus_area: 'Error Handling',
    });
    expect(improvements.map(({ line }) => line)).toEqual([6]);
    expect(improvedCode).toContain('into=[]');
    expect((await project.fail('suggest_improvements', { code, focus_area: 'secruity' })).suggestions[0]).toBe(
      'Did you mean "security"?',
    );
  });
});
