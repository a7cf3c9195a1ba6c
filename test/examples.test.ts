import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package.ts';
import { bylaw } from './support/project.ts';

const review = (example) => bylaw(['review', `examples/${example}`, '--format', 'json'], { cwd: packagePath() });

test('the shop has its mistakes found, and one decision broken', () => {
  const { status, stdout } = review('shop');
  const { violations } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(violations.filter(({ decision }) => decision)).toMatchObject([
    { file: 'shop/domain/pricing.py', decision: 'adr://adr/0001-keep-the-domain-pure' },
  ]);
  expect(violations.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['route-shadowed', 'http-exception-returned', 'cors-wildcard-credentials', 'query-in-loop']),
  );
});

test('the mended shop reviews clean', () => {
  expect(JSON.parse(review('shop-fixed').stdout)).toMatchObject({ violations: [], skipped: [] });
});
