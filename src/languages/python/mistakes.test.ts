import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reviewPython } from '../../../test/support/python.ts';
import { packagePath } from '../../core/package.ts';

const cases = readFileSync(packagePath('test/fixtures/review/python-mistakes.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe.each(cases)('$kind', ({ kind, context, bad, good, lines: [first, last] }) => {
  test('the mistake is found at its lines, and nothing else', () => {
    const report = reviewPython(bad);
    expect(report.serious.map(({ rule }) => rule)).toEqual([kind]);
    expect(report.serious[0].line).toBeGreaterThanOrEqual(first);
    expect(report.serious[0].line).toBeLessThanOrEqual(last);
    if (bad.includes('fastapi')) expect(report.context).toBe(context);
  });

  test('the near miss gets no finding', () => {
    expect(reviewPython(good).detections).toEqual([]);
  });
});
