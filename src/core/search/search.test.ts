import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchIndex } from './index.ts';
import { lettersOf, stemsIn, termsOf } from './terms.ts';

const TEXTS = [
  'Tests wipe the database',
  'Set retryCount before calling fetch_orders',
  'Escape output against cross-site scripting',
  'Use PostgreSQL for reports',
  'Deployments wait for the nightly backup',
  'Anonymize exports',
  'Logs rotate daily',
];
const indexOf = (texts) => new SearchIndex(texts, (text) => ({ name: text }));

test.each([
  ['database wiped', 0],
  ['why is my db erased', 0],
  ['databsae', 0],
  ['retry count', 1],
  ['retry_count', 1],
  ['fetchOrders', 1],
  ['XSS', 2],
  ['postgres', 3],
  ['when does it deploy', 4],
  ['anonymising', 5],
])('"%s" finds its text first', (query, at) => {
  expect(indexOf(TEXTS).search(query)[0]).toBe(TEXTS[at]);
});

test.each(['', 'the of and', 'sourdough recipe', 'a nightly walk along the river with my dog', 'login'])(
  '"%s" is near nothing',
  (query) => {
    expect(indexOf(TEXTS).search(query)).toEqual([]);
  },
);

test('the start of a word counts only for someone who is typing', () => {
  expect(indexOf(TEXTS).search('nigh')).toEqual([]);
  expect(indexOf(TEXTS).search('nigh', { prefix: true })).toEqual([TEXTS[4]]);
});

test('an updated index finds what a new one does', () => {
  const found = (index, query) =>
    index
      .rank(termsOf(query))
      .map(({ item, share }) => [item, share])
      .sort();
  fc.assert(
    fc.property(fc.subarray(TEXTS), fc.subarray(TEXTS), fc.constantFrom(...TEXTS), (before, after, query) => {
      expect(found(indexOf(before).update(after), query)).toEqual(found(indexOf(after), query));
    }),
  );
});

test('any text can be indexed and asked for', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('__proto__', 'constructor', 'a'.repeat(10_000)),
      (text, odd) => {
        expect(indexOf([`${text} ${odd} anchor`]).rank(termsOf(`anchor ${odd} ${text}`))).toHaveLength(1);
      },
    ),
  );
});

test.each(['dependencies', 'dependency', 'copy', 'keys', 'day', 'gui', 'anonymised', 'expiry', 'hoping'])(
  '"%s" holds the letters of its stem',
  (word) => {
    expect(word).toContain(lettersOf(stemsIn(word)[0]));
  },
);
