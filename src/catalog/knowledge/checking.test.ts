import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { exampleBase, STATE, smallBase } from '../../../test/support/knowledge.ts';
import { createProject } from '../../../test/support/project.ts';

async function errorsOf(state, schema, files = {}) {
  const project = smallBase(state, { 'schemas/state.schema.json': JSON.stringify(schema), ...files });
  return (await project.call('validate_schemas')).detail.flatMap(({ errors }) => errors);
}

const field = (schema) => ({ properties: { a: schema } });
const bomb = [...'bcdefghij'].map((name, n) => `${name}: &${name} [${Array(9).fill(`*${'abcdefghi'[n]}`)}]`).join('\n');

test.each([
  ['b: 1\na: "12"', field({ type: 'number' }), /^data\/state.yaml:2: a must be number, but is the text "12"/],
  ['a:\n  - {}\n  - {n: 1}', field({ items: { required: ['n'] } }), /:2: a\[0\].n is required/],
  ['a: 1\na: 2', {}, /:2: duplicate key "a"/],
  [`a: &a [x]\n${bomb}`, {}, /:2: an alias cannot be expanded/],
  ['a: 1', field({ type: 'whole' }), /schema cannot be used/],
  ['a: 1', { $ref: '#' }, /in a circle/],
  [`a: ${'a'.repeat(60)}!`, field({ pattern: '^(a+)+$' }), /simplify its patterns/],
  [
    'a: [1, x]',
    { $schema: 'http://json-schema.org/draft-07/schema#', ...field({ items: [{}, { type: 'number' }] }) },
    /a\[1\]/,
  ],
])('%j fails with its cause', async (state, schema, error) => {
  expect(await errorsOf(state, schema)).toEqual([expect.stringMatching(error)]);
});

test('dates and "no" are text', async () => {
  expect(
    await errorsOf('a: [2026-01-02, no]', field({ items: { type: 'string', pattern: '^[\\w\\_\\-]+$' } })),
  ).toEqual([]);
});

test('a reference reads another schema, and never the network', async () => {
  const files = { 'schemas/common.json': '{"$defs": {"n": {"type": "number"}}}' };
  const refers = field({ $ref: 'common.json#/$defs/n' });
  for (const schema of [refers, { $id: 'https://kb.example/state.json', ...refers }]) {
    expect(await errorsOf('a: x', schema, files)).toEqual([expect.stringContaining('must be number')]);
  }
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const errors = await errorsOf('a: 1', field({ $ref: `http://127.0.0.1:${server.address().port}/s.json` }));
  expect([errors, requests]).toEqual([[expect.stringContaining('fetches no schema')], 0]);
});

test('half a knowledge base is not valid', async () => {
  expect((await createProject({ [STATE]: 'a: 1' }).call('validate_schemas')).valid).toBe(false);
});

test('only real references are checked, in a base that git ignores too', async () => {
  const note = [
    '---\nrefs:\n  - DOC-0009 # DOC-0008\n---',
    'EVT-0001, EVT-00010, R-001, https://example.com/DOC-0007 and [[CMP-0001]].',
    '[a](a%20b.txt#top) [b](gone.md) [c](https://example.com) [d](#top) [e](../../../x)',
    '```\nEVT-0404\n```',
  ].join('\n');
  const project = exampleBase({
    '.gitignore': 'data/',
    'data/note.md': note,
    'data/a b.txt': '',
    'data/log/EVT-0001-photo.jpg': '\0',
  });
  const { broken_links } = await project.call('check_links');
  expect(broken_links.map(({ id, line }) => `${line} ${id}`)).toEqual([
    '3 DOC-0009',
    '5 EVT-00010',
    '6 gone.md',
    '6 ../../../x',
  ]);
});

test('kb check prints the same bytes for the same files anywhere, and exits with 1', () => {
  const files = { [STATE]: 'current_firings: -1\nlast_event: EVT-0009\n' };
  const [first, second] = [1, 2].map(() => exampleBase(files).run(['kb', 'check']));
  expect(first).toEqual(second);
  expect(first).toMatchObject({ status: 1, stdout: expect.stringContaining('3 problems') });
  expect(createProject().run(['kb', 'check']).status).toBe(2);
});
