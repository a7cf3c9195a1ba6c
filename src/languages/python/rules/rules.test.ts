import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { reviewPython, withFix } from '../../../../test/support/python.ts';
import { packagePath } from '../../../core/package.ts';
import { RULES } from './index.ts';

// Each fixture is the table of one rule. In an invalid case, `# <-` marks the lines that it must report.
const folder = packagePath('test/fixtures/review/python');
const tables = readdirSync(folder).map((file) => ({
  rule: file.replace('.yaml', ''),
  ...parse(readFileSync(`${folder}/${file}`, 'utf8')),
}));

test('every own rule has a table', () => {
  expect(RULES.map(({ name }) => name).filter((name) => !tables.some(({ rule }) => rule === name))).toEqual([]);
});

describe.each(tables)('$rule', ({ rule, invalid, valid, isAdvice }) => {
  const found = (code) => {
    const { detections, serious } = reviewPython(code);
    expect(detections.filter((detection) => detection.rule === 'syntax-error')).toEqual([]);
    return (isAdvice ? detections : serious).filter((detection) => detection.rule === rule);
  };

  test.each(invalid)('reports %s', (code) => {
    const marked = code.split('\n').flatMap((line, index) => (line.endsWith('# <-') ? [index + 1] : []));
    const detections = found(code);
    expect(detections.map(({ line }) => line).sort((a, b) => a - b)).toEqual(marked);
    expect(detections.length).toBeGreaterThan(0);
    for (const detection of detections.filter(({ fix }) => fix)) {
      expect(found(withFix(code, detection)).length, withFix(code, detection)).toBeLessThan(detections.length);
    }
  });

  test.each(valid)('accepts %s', (code) => {
    expect(found(code)).toEqual([]);
  });
});
