import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const rule = (id, place) => `- { id: ${id}, in: shop/${place}/**, forbid-import: redis }`;
const FILES = {
  'adr/0001-idea.md': record('Idea', { status: 'Proposed', rules: rule('idea', 'domain') }),
  'adr/0002-cache.md': record('Use Redis'),
  'adr/0003-pure.md': record('Pure', { decision: 'It stays **pure**.', rules: rule('pure', 'domain') }),
  'adr/0004-old.md': record('Old', { status: 'Deprecated', rules: rule('old', 'domain') }),
  'adr/0005-views.md': record('Views', { rules: rule('views', 'web') }),
  'adr/0006-money.md': record('Money', { decision: 'Amounts in `shop/domain/` are integers.' }),
  'shop/domain/order.py': 'import redis\n\n\ndef add(items=[]):\n    items.append(redis)\n',
  'shop/web/views.py': '',
};
const ids = (list) => list.map(({ id }) => id);

test('gives what bears on a file, most binding first', async () => {
  const context = await createProject(FILES).call('get_architectural_context', { filePath: 'shop/domain/order.py' });
  expect(ids(context.decisions)).toEqual(['0003-pure', '0006-money', '0002-cache', '0001-idea']);
  expect(context).toMatchObject({ otherDecisions: 1, memories: [], decisions: { 0: { decision: 'It stays pure.' } } });
  expect(ids(context.rules)).toEqual(['pure', 'idea']);
  expect(context.violations.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['pure', 'idea']));
  expect(context.practices.map(({ uri }) => uri)).toContain('bestpractices://general/mutable_default_arguments');
});

test('answers for a file that does not exist, a folder and the project', async () => {
  const project = createProject(FILES);
  const ask = (filePath) => project.call('get_architectural_context', { filePath });
  expect(await ask('shop/web/new.py')).toMatchObject({
    decisions: [{ id: '0005-views' }],
    rules: [{ id: 'views' }],
    violations: [],
  });
  expect(ids((await ask('shop/web')).rules)).toEqual(['views']);
  expect(await ask()).toMatchObject({ decisions: { length: 5 }, rules: { length: 3 }, violations: { length: 2 } });
});
