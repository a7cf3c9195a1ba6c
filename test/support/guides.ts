import fc from 'fast-check';

const word = fc.stringMatching(/^[a-z]{3,8}$/);
const name = fc.tuple(word, word).map((words) => words.join('_'));
const prose = fc
  .array(fc.oneof(word, fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 })), { minLength: 1, maxLength: 8 })
  .map((words) => `On ${words.join(' ')}.`);
const code = fc
  .tuple(word, fc.constantFrom('', '\n```\n', ' # {{x}}'))
  .map(([variable, tail]) => `${variable} = 1${tail}`.trimEnd());
const table = (value, minKeys = 1) => fc.dictionary(name, value, { minKeys, maxKeys: 3, noNullPrototype: true });

const leaf = fc.record({
  description: prose,
  examples: table(code, 0),
  links: fc.array(
    word.map((page) => `https://docs.example/${page}`),
    { maxLength: 2 },
  ),
});
const topic = fc.tuple(leaf, table(leaf, 0)).map(([own, nested]) => ({ ...own, ...nested }));

/** The categories of a guide in the one-file format, with nested topics. */
export const guides = fc
  .tuple(table(topic), table(topic), table(table(topic), 0))
  .map(([general, fastapi, others]) => ({
    general_coding: general,
    fastapi_specific: fastapi,
    ...others,
  }));

export const nestedIn = (topic) =>
  Object.keys(topic).filter((key) => !['description', 'examples', 'links'].includes(key));

/** Each top-level topic of a generated guide, with its category and name. */
export const topicsOf = (guide) =>
  Object.entries(guide).flatMap(([category, topics]) =>
    Object.entries(topics).map(([name, topic]) => ({ category, name, topic })),
  );
