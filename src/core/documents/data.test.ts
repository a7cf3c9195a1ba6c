import { expect, test } from 'vitest';
import { parseJson } from './json.ts';
import { parseYaml } from './yaml.ts';

test('YAML keeps dates and "no" as text, and knows its lines', () => {
  const document = parseYaml('day: 2024-01-02\r\nlist:\r\n  - no\r\n  - key: 1\r\n', 'a.yaml', 10);
  expect(document.value).toEqual({ day: '2024-01-02', list: ['no', { key: 1 }] });
  expect([document.lineOf(['list', 1, 'key']), document.lineOf(['list', 9])]).toEqual([13, 11]);
});

const aliasBomb = [
  'a0: &a0 [x, x]',
  ...Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`),
].join('\n');

test.each([
  ['a duplicate key', 'a: 1\nb: 2\na: 3', 'a.yaml:3: duplicate key "a"'],
  ['a tab', 'a:\n\tb: 1', 'a.yaml:2: invalid YAML'],
  ['an unquoted glob', 'a: 1\nin: **/*.py', 'a.yaml:2:'],
  ['two documents', 'a: 1\n---\nb: 2', 'a.yaml:2: expected one YAML document'],
  ['an alias bomb', aliasBomb, 'alias'],
  ['an alias inside its anchor', 'a: &a [*a]', 'alias'],
  ['deep nesting', '['.repeat(20_000) + ']'.repeat(20_000), '100 levels'],
  ['deep nesting without brackets', `${'- '.repeat(20_000)}x`, '100 levels'],
])('YAML with %s is refused', (_what, text, message) => {
  expect(() => parseYaml(text, 'a.yaml')).toThrow(message);
});

test('JSON may have comments and trailing commas, and knows its lines', () => {
  const document = parseJson('{\n  // note\n  "a": [1,\n 2,],\n}', 'a.json');
  expect([document.value, document.lineOf(['a', 1])]).toEqual([{ a: [1, 2] }, 4]);
});

test.each([
  ['a missing comma', '{\n"a": 1\n"b": 2}', 'a.json:3: invalid JSON'],
  ['nothing in it', '', 'a.json:1: invalid JSON'],
  ['deep nesting', '['.repeat(20_000), '100 levels'],
])('JSON with %s is refused', (_what, text, message) => {
  expect(() => parseJson(text, 'a.json')).toThrow(message);
});
