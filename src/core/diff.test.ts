import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { unifiedDiff } from './diff.ts';

const many = (word) => Array.from({ length: 30_000 }, (_, index) => `${word} ${index}`).join('\n');

test.each([
  ['every line changes', many('old'), `${many('new')}\n`],
  ['the file was empty', '', many('new')],
  ['one line changes', many('old'), many('old').replace('old 7\n', 'new 7\n')],
])('the diff applies when %s', (_name, before, after) => {
  expect(applyPatch(before, unifiedDiff('a.txt', before, after))).toBe(after);
});
