import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { fixText } from './fixer.ts';

describe('fixText', () => {
  /** A reviewer of words: each key of the table is a rule, and its value is the fix. */
  const fix = (text, table) =>
    fixText(text, {
      wants: () => true,
      review: async (current) =>
        Object.entries(table).flatMap(([rule, replacement]) =>
          [...current.matchAll(new RegExp(rule, 'g'))].map((match) => {
            const range = new Lines(current).range(match.index, match.index + match[0].length);
            return {
              rule,
              issue: rule,
              ...range,
              ...(replacement !== null && { fix: { safe: true, edits: [{ ...range, text: replacement }] } }),
            };
          }),
        ),
    }).then((result) => result.text);

  test.each([
    ['applies fixes that share a line', 'aa bb aa', { aa: 'x', bb: 'y' }, 'x y x'],
    ['follows a fix that calls for another', 'aa', { aa: 'bb', bb: 'x' }, 'x'],
    [
      'drops a fix that adds a finding, and keeps the others',
      'aa\nbb\nbb',
      { aa: 'cc', bb: 'x', cc: null },
      'aa\nx\nx',
    ],
    ['drops only the instance that does harm', 'aa\naa!\naa', { aa: 'x', 'x!': null }, 'x\naa!\nx'],
    ['drops a fix that breaks parsing', 'aa', { aa: 'syntax-error', 'syntax-error': null }, 'aa'],
    ['drops fixes that undo each other', 'aa', { aa: 'bb', bb: 'aa' }, 'aa'],
    ['drops a fix that would lose a comment', 'aa  # why', { 'aa.*': 'x' }, 'aa  # why'],
    ['leaves a text that does not parse', 'aa syntax-error', { aa: 'x', 'syntax-error': null }, 'aa syntax-error'],
  ])('%s', async (_what, text, table, expected) => {
    expect(await fix(text, table)).toBe(expected);
  });
});

describe('--fix', () => {
  const BEFORE =
    '# café\r\nimport json\r\nimport sys\r\n\r\n\r\ndef add(item, into=[]) -> None:  # why\r\n    into.append(sys.argv[item])\r\n';
  const AFTER = BEFORE.replace('import json\r\n', '');

  test('applies only safe fixes, keeps the encoding and line endings, and then has nothing to do', async () => {
    const project = createProject({ 'a.py': Buffer.from(`\ufeff${BEFORE}`, 'utf16le') });
    expect(await project.call('apply_fixes')).toMatchObject({ fixedCount: 1, written: true });
    expect(readFileSync(project.path('a.py'))).toEqual(Buffer.from(`\ufeff${AFTER}`, 'utf16le'));
    expect(await project.call('apply_fixes')).toMatchObject({ fixedCount: 0, written: false });
  });

  test('shows a diff and writes nothing in a dry run', async () => {
    const project = createProject({ 'a.py': BEFORE });
    expect((await project.call('apply_fixes', { dryRun: true })).files).toMatchObject([
      { diff: expect.stringContaining('\n-import json') },
    ]);
    expect(project.read('a.py')).toBe(BEFORE);
  });

  test('with --staged stages its fixes, and refuses a file with unstaged edits', () => {
    const project = createProject({ 'a.py': BEFORE, 'b.py': BEFORE });
    project.git('init', '--quiet');
    project.git('add', '.');
    project.write({ 'b.py': `${BEFORE}# draft\r\n` });
    expect(project.run(['review', '--fix', '--staged'])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('b.py has unstaged edits'),
    });
    expect([project.git('show', ':a.py'), project.git('show', ':b.py'), project.read('b.py')]).toEqual([
      AFTER,
      BEFORE,
      `${BEFORE}# draft\r\n`,
    ]);
  });
});
