import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guides, nestedIn, topicsOf } from '../../../test/support/guides.ts';
import { createProject } from '../../../test/support/project.ts';

const project = createProject();
const install = (guide) =>
  project.write({ 'data/python_best_practices.json': JSON.stringify({ python_best_practices: guide }, null, 2) });
const choose = (items, index) => items[index % items.length];

/** Checks a claim about a random guide and one of its topics, through the real tools. */
const forAnyGuide = (claim) => () =>
  fc.assert(
    fc.asyncProperty(guides, fc.nat(), async (guide, index) => {
      install(guide);
      await claim({ guide, index, ...choose(topicsOf(guide), index) });
    }),
  );

const search = (keyword) => project.call('search_best_practices', { keyword });
const resourceError = (uri) =>
  project.resource(uri).then(
    () => expect.unreachable(),
    (error) => error,
  );

describe('search', () => {
  test(
    'every match holds the keyword, and every topic that holds it matches',
    forAnyGuide(async ({ guide, topic, index }) => {
      const keyword = choose(topic.description.split(/\s+/).filter(Boolean), index).toLowerCase();
      const { matches, count, nextCursor } = await search(keyword);
      for (const match of matches)
        expect([match.topic, match.description, ...match.examples].join('\n').toLowerCase()).toContain(keyword);
      const holders = topicsOf(guide).filter((entry) => entry.topic.description.toLowerCase().includes(keyword));
      expect(count).toBeGreaterThanOrEqual(holders.length);
      if (!nextCursor)
        expect(matches.map((match) => match.topic)).toEqual(expect.arrayContaining(holders.map(({ name }) => name)));
    }),
  );

  test(
    'a match has its description, examples and related topics',
    forAnyGuide(async ({ guide, category, name, topic }) => {
      const match = (await search(name)).matches.find((found) => found.category === category && found.topic === name);
      expect(match.description).toBe(topic.description);
      expect(match.examples).toHaveLength(Object.keys(topic.examples).length);
      expect(match.related_topics.length > 0).toBe(Object.keys(guide[category]).length + nestedIn(topic).length > 1);
    }),
  );

  test(
    'a keyword with no match gets similar topics',
    forAnyGuide(async ({ name }) => {
      expect(await search(`${name}9`)).toMatchObject({
        count: 0,
        matches: [],
        suggestions: expect.arrayContaining([name]),
      });
    }),
  );

  test(
    'matches are grouped by category',
    forAnyGuide(async () => {
      const categories = (await search('on')).matches.map(({ category }) => category);
      const runs = categories.filter((category, index) => category !== categories[index - 1]);
      expect(runs).toEqual([...new Set(categories)]);
    }),
  );
});

describe('categories', () => {
  const topicsIn = async (category) => (await project.call('get_practice_by_category', { category })).topics;

  test(
    'a category gives all its topics',
    forAnyGuide(async ({ guide, category }) => {
      expect((await topicsIn(category)).map(({ name }) => name)).toEqual(Object.keys(guide[category]));
    }),
  );

  test(
    'a topic has its description, examples and links',
    forAnyGuide(async ({ category, name, topic }) => {
      expect((await topicsIn(category)).find((found) => found.name === name)).toMatchObject({
        description: topic.description,
        examples: Object.values(topic.examples).map((code) => expect.stringContaining(code)),
        documentation_links: topic.links,
      });
    }),
  );

  test(
    'a mistyped category gets the right one first',
    forAnyGuide(async ({ category }) => {
      expect((await project.fail('get_practice_by_category', { category: `${category}9` })).suggestions[0]).toBe(
        category,
      );
    }),
  );

  test(
    'nested topics stay nested',
    forAnyGuide(async ({ category, name, topic }) => {
      const { subtopics = [] } = (await topicsIn(category)).find((found) => found.name === name);
      expect(subtopics).toMatchObject(
        nestedIn(topic).map((child) => ({ name: child, description: topic[child].description })),
      );
    }),
  );

  test(
    'the list has every category',
    forAnyGuide(async ({ guide }) => {
      const names = (await project.call('list_categories')).categories.map(({ name }) => name);
      expect(names.slice(0, Object.keys(guide).length)).toEqual(Object.keys(guide));
      expect(names).not.toContain('performance');
    }),
  );

  test(
    'a listed category has a description and its count of topics',
    forAnyGuide(async ({ guide, category }) => {
      const listed = (await project.call('list_categories')).categories.find(({ name }) => name === category);
      expect(listed).toMatchObject({
        description: expect.stringMatching(/\w/),
        topic_count: Object.keys(guide[category]).length,
      });
    }),
  );

  test(
    'an edit of the same length shows in the next request',
    forAnyGuide(async ({ guide, category, name, topic }) => {
      await topicsIn(category);
      const description = topic.description.replace('On', 'Of');
      install({ ...guide, [category]: { ...guide[category], [name]: { ...topic, description } } });
      expect((await topicsIn(category)).find((found) => found.name === name).description).toBe(description);
    }),
  );
});

describe('examples', () => {
  const examplesOf = async (category, name) =>
    (await project.call('get_examples', { topic: name })).examples.filter(
      (example) => example.topic === `${category}/${name}`,
    );

  test(
    'a topic gives all its examples',
    forAnyGuide(async ({ category, name, topic }) => {
      expect((await examplesOf(category, name)).map((example) => example.name)).toEqual(Object.keys(topic.examples));
    }),
  );

  test(
    'an example has its context and explanation',
    forAnyGuide(async ({ category, name, topic }) => {
      expect(await examplesOf(category, name)).toMatchObject(
        Object.keys(topic.examples).map(() => ({
          context: expect.stringContaining(name.split('_')[1]),
          explanation: topic.description,
        })),
      );
    }),
  );

  test(
    'a topic without examples gets topics that have some',
    forAnyGuide(async ({ guide, category }) => {
      install({
        ...guide,
        [category]: {
          ...guide[category],
          bare: { description: 'None.' },
          full: { description: 'One.', examples: { one: 'x' } },
        },
      });
      const { examples, suggestions } = await project.call('get_examples', { topic: 'bare' });
      expect([examples.length, suggestions.length > 0]).toEqual([0, true]);
      for (const topic of suggestions) expect((await project.call('get_examples', { topic })).examples).not.toEqual([]);
    }),
  );

  test(
    'an example is a code block that its own backticks cannot end',
    forAnyGuide(async ({ category, name, topic }) => {
      const blocks = Object.values(topic.examples).map((code) =>
        code.includes('```') ? `\`\`\`\`python\n${code}\n\`\`\`\`` : `\`\`\`python\n${code}\n\`\`\``,
      );
      expect((await examplesOf(category, name)).map(({ code }) => code)).toEqual(blocks);
    }),
  );
});

describe('resources', () => {
  test(
    "a topic's URI gives that topic",
    forAnyGuide(async ({ category, name, topic }) => {
      expect(await project.resource(`bestpractices://${category}/${name}`)).toContain(topic.description);
      for (const child of nestedIn(topic))
        expect(await project.resource(`bestpractices://${category}/${name}/${child}`)).toContain(
          topic[child].description,
        );
    }),
  );

  for (const [short, category] of [
    ['general', 'general_coding'],
    ['fastapi', 'fastapi_specific'],
  ]) {
    test(
      `${short} URIs read from ${category}`,
      forAnyGuide(async ({ guide, index }) => {
        const name = choose(Object.keys(guide[category]), index);
        install({ decoy: { [name]: { description: 'Decoy.' } }, ...guide });
        expect(await project.resource(`bestpractices://${short}/${name}`)).toContain(
          `Topic: ${category}/${name}\n\n${guide[category][name].description}`,
        );
      }),
    );
  }

  test(
    'the whole guide holds every topic and example',
    forAnyGuide(async ({ guide }) => {
      const text = await project.resource('bestpractices://all');
      for (const { topic } of topicsOf(guide))
        for (const part of [topic.description, ...Object.values(topic.examples)]) expect(text).toContain(part);
    }),
  );

  test(
    'a wrong URI gets URIs that can be read',
    forAnyGuide(async ({ category, name, index }) => {
      const { suggestions } = await resourceError(
        choose([`bestpractices://${category}/${name}9`, `bestpractices://x9/${name}`, `other://${name}`], index),
      );
      expect(await project.resource(suggestions[0])).not.toBe('');
    }),
  );
});

test(
  'a broken guide gives an error with its line, never a crash',
  forAnyGuide(async ({ guide, category, name, index }) => {
    const withTopic = (topic) =>
      JSON.stringify({ python_best_practices: { ...guide, [category]: { [name]: topic } } }, null, 2);
    const whole = withTopic({ description: 'Fine.' });
    const broken = [
      whole.slice(0, index % (whole.length - 1)),
      withTopic(7),
      withTopic({ description: 7 }),
      withTopic({ examples: {} }),
      withTopic({ description: '', examples: { a: 7 } }),
      '[]',
      '{}',
    ];
    project.write({ 'data/python_best_practices.json': choose(broken, index) });
    expect(await project.fail('list_categories')).toMatchObject({
      type: 'invalid_file',
      message: expect.stringMatching(/^data\/python_best_practices\.json:\d+: /),
    });
  }),
);
