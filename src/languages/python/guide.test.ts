import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { reviewPython } from '../../../test/support/python.ts';
import { packagePath, readData } from '../../core/package.ts';
import { ruleTable } from '../rule-table.ts';
import { RULES } from './rules/index.ts';

const topics = ['general_coding', 'fastapi_specific', 'performance', 'code_quality'].flatMap((category) =>
  readdirSync(packagePath('data/practices', category)).map((file) => ({
    id: `${category}/${file.replace('.yaml', '')}`,
    ...parse(readData(`practices/${category}/${file}`)),
  })),
);
const rules = [...ruleTable('python')];
const isTopic = (id) => existsSync(packagePath('data/practices', `${id}.yaml`));

test('the guide has at least 70 topics, each with its own name', () => {
  expect(topics.length).toBeGreaterThanOrEqual(70);
  expect(new Set(topics.map(({ id }) => id.split('/')[1])).size).toBe(topics.length);
});

test('every rule is in the table and cites a topic that exists', () => {
  expect(RULES.filter(({ name }) => !ruleTable('python').has(name))).toEqual([]);
  expect(rules.filter(([, { practice }]) => !isTopic(practice))).toEqual([]);
});

describe.each(topics)('$id', ({ id, good, bad, related }) => {
  test('the good example is clean, and related topics exist', () => {
    expect(reviewPython(good, { isPasted: false }).serious).toEqual([]);
    expect(reviewPython(good).detections).toEqual([]);
    expect(related.filter((other) => !isTopic(other))).toEqual([]);
  });

  if (!rules.some(([, { practice }]) => practice === id)) return;
  test('the bad example breaks a rule that cites the topic', () => {
    const cited = reviewPython(bad).detections.map(({ rule }) => ruleTable('python').get(rule).practice);
    expect(cited).toContain(id);
  });
});
