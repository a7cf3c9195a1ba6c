import { expect, test } from 'vitest';
import { findingFilter, foldersOf, worstFirst } from './lists.ts';

const finding = (file, more = {}) => ({ file, line: 1, rule: 'a', severity: 'important', issue: '', ...more });
const FINDINGS = [
  finding('shop/shop/main.py', { recommendation: 'Use pathlib.' }),
  finding('shop/shop/api/v1/orders.py', { rule: 'sql', severity: 'critical', excerpt: { text: 'cursor.execute(q)' } }),
  finding('shop/shopping/list.py'),
  finding('setup.py'),
];
const files = (filters, except) => findingFilter(FINDINGS, filters)(except).map(({ file }) => file);

test('a folder holds the findings below it at any depth, and none of a folder with a longer name', () => {
  expect(files({ folder: 'shop/shop' })).toEqual(['shop/shop/main.py', 'shop/shop/api/v1/orders.py']);
  expect(files({ folder: '.' })).toEqual(['setup.py']);
  expect(foldersOf(FINDINGS[1])).toEqual(['shop', 'shop/shop', 'shop/shop/api', 'shop/shop/api/v1']);
});

test("a filter's counts follow the other filters, and not itself", () => {
  const filters = { folder: 'shop/shop', rule: 'a' };
  expect(files(filters, 'rule')).toEqual(['shop/shop/main.py', 'shop/shop/api/v1/orders.py']);
  expect(files(filters, 'folder')).toEqual(['shop/shop/main.py', 'shop/shopping/list.py', 'setup.py']);
  expect(files(filters, 'severity')).toEqual(['shop/shop/main.py']);
});

test('the search covers advice and code', () => {
  expect(files({ q: 'PATHLIB' })).toEqual(['shop/shop/main.py']);
  expect(files({ q: 'cursor.execute' })).toEqual(['shop/shop/api/v1/orders.py']);
});

test('a new violation comes before those in the baseline, however severe they are', () => {
  const old = finding('old.py', { severity: 'critical', baselined: true });
  const sorted = worstFirst([old, finding('minor.py', { severity: 'nice-to-have' }), finding('new.py')]);
  expect(sorted.map(({ file }) => file)).toEqual(['new.py', 'minor.py', 'old.py']);
});
