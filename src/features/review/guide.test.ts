import { describe, expect, test } from 'vitest';
import { findingsIn } from '../../../test/support/rule-tester.ts';
import { ruleTable } from '../../languages/rule-table.ts';
import { builtInGuide, builtInTopic, practiceUri } from '../practices/built-in.ts';
import { exampleNamed, topicId } from '../practices/topic.ts';

describe.each([
  ['javascript', 20],
  ['c', 12],
])('the guide to %s', (name, fewest) => {
  const { topics } = builtInGuide().find((category) => category.name === name);
  const cited = new Set([...ruleTable(name).values()].map(({ practice }) => topicId(builtInTopic(practice))));

  test(`has at least ${fewest} topics, and each related topic exists`, () => {
    expect(topics.length).toBeGreaterThanOrEqual(fewest);
    expect(topics.map(topicId)).toEqual(expect.arrayContaining(topics.flatMap(({ related }) => related)));
  });

  test.concurrent.each(topics.map((topic) => [topic.name, topic]))(
    '%s has a clean good example, and a bad one that its rules find',
    async (_name, topic) => {
      const [bad, good] = await Promise.all(
        ['bad', 'good'].map((kind) => findingsIn(exampleNamed(topic, kind), topic.language)),
      );
      expect(good).toEqual([]);
      expect(bad.some(({ practice }) => practice === practiceUri(topicId(topic)))).toBe(cited.has(topicId(topic)));
    },
  );
});
