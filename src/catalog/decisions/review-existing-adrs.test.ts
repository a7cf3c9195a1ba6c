import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

test('gives each decision a verdict with its evidence', async () => {
  const project = createProject({
    'package.json': '{\n"dependencies": {\n"mongoose": "8",\n"express": "4"\n}}',
    'a.pem': '',
    'adr/1-kept.md': record('Kept', { rules: '- { id: a, require-file: package.json }' }),
    'adr/2-broken.md': record('Broken', { rules: '- { id: b, forbid-file: "*.pem" }' }),
    'adr/3-stale.md': record('Stale', { rules: '- { id: c, in: gone/**, file-names: kebab-case }' }),
    'adr/4-people.md': record('Review in pairs'),
    'adr/5-database.md': record('Use PostgreSQL'),
    'adr/6-web.md': record('Use Express', { decision: 'We use Express instead of Koa.' }),
    'adr/7-cache.md': record('Use Redis'),
    'adr/8-old.md': record('Use MySQL', { status: 'Deprecated' }),
  });
  const { decisions, counts, updatePlan } = await project.call('review_existing_adrs');
  expect(decisions.map(({ verdict, drift }) => [verdict, ...drift.map(({ kind }) => kind)].join(' '))).toEqual([
    'upheld',
    'violated',
    'unchecked',
    'unchecked',
    'violated replaced',
    'upheld',
    'unchecked missing',
    'unchecked',
  ]);
  expect(decisions[4].evidence).toMatchObject([{ file: 'package.json', line: 3 }]);
  expect(counts).toEqual({ upheld: 2, violated: 2, unchecked: 4 });
  expect(updatePlan.map(({ adr }) => adr)).toEqual(['2-broken', '3-stale', '5-database', '7-cache', '6-web']);
  expect((await project.call('review_existing_adrs', { specificAdr: 2 })).decisions).toMatchObject([{ violations: 1 }]);
});

test('settles a package that it does not know by the manifest', async () => {
  const titles = [
    'Use Lunr for search',
    'Replace oldcsv with Papa',
    'Use Tinyfuzz',
    'Use Scrum',
    'Use events for billing',
  ];
  const decision = 'Tinyfuzz is a small matching library.';
  const project = createProject({
    'package.json': JSON.stringify({ dependencies: { lunr: '2', oldcsv: '1', '@papa/core': '1', events: '3' } }),
    ...Object.fromEntries(titles.map((title, index) => [`adr/${index + 1}-record.md`, record(title, { decision })])),
  });
  const { decisions } = await project.call('review_existing_adrs');
  expect(decisions.map(({ verdict, drift }) => [verdict, ...drift.map(({ kind }) => kind)].join(' '))).toEqual([
    'upheld',
    'violated unwanted',
    'unchecked missing',
    'unchecked',
    'unchecked',
  ]);
});
