import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { connect } from '../../../test/support/client.ts';
import { exampleBase, STATE, smallBase } from '../../../test/support/knowledge.ts';
import { editYaml, mergePatch } from '../../features/knowledge/edit-yaml.ts';

test('an event gets the next id, and its title stays text', async () => {
  const project = exampleBase();
  const event = { title: '../Café: [x](y)\n---', body: 'Done.', refs: ['CMP-0001'], date: '2026-03-01' };
  const { id, path } = await project.call('log_event', event);
  expect([id, path]).toEqual(['EVT-0003', 'data/log/EVT-0003-cafe-x-y.md']);
  expect(project.read(path)).toBe(
    '---\nid: EVT-0003\ntype: event\ndate: 2026-03-01\nrefs: [CMP-0001]\n---\n\n# ../Café: \\[x\\](y) ---\n\nDone.\n',
  );
});

test('events that race in two servers get distinct ids', async () => {
  const project = exampleBase();
  const clients = await Promise.all([1, 2].map(() => connect(['--root', project.root])));
  const log = (client) => client.callTool({ name: 'log_event', arguments: { title: 'Fired' } });
  const results = await Promise.all(clients.flatMap((client) => Array.from({ length: 10 }, () => log(client))));
  expect(new Set(results.map(({ structuredContent }) => structuredContent.id)).size).toBe(20);
  expect(readdirSync(project.path('data/log'))).toHaveLength(22);
});

test.each([
  ['log_event', { title: 'A', refs: ['DOC-0009'] }, 'DOC-0009'],
  ['log_event', { title: 'A', body: '[b](c.md)' }, 'c.md'],
  ['update_state', { changes: { last_event: 'EVT-0009' } }, 'EVT-0009'],
  ['update_state', { changes: { systems: { elements: 'fine' } } }, 'systems.elements'],
])('%s refuses %j', async (name, args, cause) => {
  const project = exampleBase();
  project.commit();
  expect((await project.fail(name, args)).message).toContain(cause);
  expect(project.git('status', '--porcelain')).toBe('');
});

test('an update changes only its own lines', async () => {
  const text =
    '# Top\nn:   1   # count\nid: 007\nmap:\n    a: 1 # first\n    b: 2\n\n# List\nlist:\n  - x # stays\n  - y\n# End\n';
  const project = smallBase(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  await project.call('update_state', { changes: { n: 2, map: { b: null, c: 'a: b' }, list: ['x', 'z'] } });
  const expected = text.replace('1   #', '2   #').replace('b: 2', 'c: "a: b"').replace('- y', '- z');
  expect(project.read(STATE)).toBe(`\ufeff${expected.replaceAll('\n', '\r\n')}`);
});

test('faults can be mended one at a time, and the date follows', async () => {
  const project = exampleBase({ [STATE]: 'updated: 2020-01-01\ncurrent_firings: -1\nlast_event: EVT-0009\n' });
  expect(await project.call('update_state', { changes: { current_firings: 1 } })).toMatchObject({
    changed: ['updated', 'current_firings'],
    warnings: [expect.stringContaining('EVT-0009')],
  });
});

test('a value that an anchor shares is not changed behind the scenes', async () => {
  expect((await smallBase('a: &x 1\nb: *x\n').fail('update_state', { changes: { a: 2 } })).type).toBe('conflict');
});

test('any patch gives the merged value, and keeps the comments between fields', () => {
  const texts = [
    '# one\na: 1 # x\nb:\n  a: [1, 2] # y\n  b:\n    - a: 1\n      b: 2\n  c:\n# two\nc: |\n  text\n\n# three',
    '# one\n# two\n# three\n',
    '# one\n\n{a: 1, b: {c: 2}}\n\n# two\n# three\n',
    '---\n# one\na:\n- 1\n- 2\n# two\nb: {a: 1}\nc: >\n  folded\n  text\n# three\n',
  ];
  const key = fc.constantFrom('a', 'b', 'c', 'd e');
  const leaf = fc.constantFrom(null, 1, true, '', '12', 'a: b', '# c', 'two\nlines', [], ['x', { a: 1 }]);
  const map = (value) => fc.dictionary(key, value, { maxKeys: 3, noNullPrototype: true });
  const property = fc.property(fc.constantFrom(...texts), map(fc.oneof(leaf, map(leaf))), (text, patch) => {
    const before = parse(text) ?? {};
    const edited = editYaml(text, before, mergePatch(before, patch));
    expect(parse(edited) ?? {}).toEqual(mergePatch(before, patch));
    expect(edited.match(/# (one|two|three)/g)).toHaveLength(3);
  });
  fc.assert(property, { numRuns: 500 });
});
