import { describe, expect, test } from 'vitest';
import { entity, MEMORY, namesIn, referenceFile } from '../../../test/support/memory.ts';
import { createProject } from '../../../test/support/project.ts';

const LESSONS = [
  entity('Tests wipe the database', 'The suite truncates every table, so never point it at a shared one.'),
  entity('Thumbnails are lazy', 'They are rendered on the first request.'),
  entity('Nightly backup', 'It copies the database at two.'),
];
const filler = (count) => Array.from({ length: count }, (_, n) => entity(`service-${n}`, `Owned by team ${n % 97}`));
const projectWith = (entities) => createProject({ [MEMORY]: referenceFile(entities) });
const relatedIn = ({ related }) => related.map(({ name }) => name);

describe.each([
  ['a small graph', 20],
  ['one too large to index', 6000],
])('in %s', (_name, count) => {
  const project = projectWith([...filler(count), ...LESSONS]);

  test.each(['database wiped', 'who wiped the databsae of the team', 'truncating tables'])(
    '"%s" finds the lesson',
    async (query) => {
      const found = await project.call('search_nodes', { query });
      expect([found.entities, found.related[0]]).toEqual([[], LESSONS[0]]);
    },
  );

  test('an exact match is not repeated, and five leave no room', async () => {
    const found = await project.call('search_nodes', { query: 'database backup' });
    expect(namesIn(found)).toEqual(['Nightly backup']);
    expect(relatedIn(found)).not.toContain('Nightly backup');
    expect((await project.call('search_nodes', { query: 'owned', limit: 1 })).related).toEqual([]);
  });

  test('five are related, unless more are asked for', async () => {
    expect((await project.call('search_nodes', { query: 'owning teams' })).related).toHaveLength(5);
    expect((await project.call('search_nodes', { query: 'owning teams', relatedLimit: 8 })).related).toHaveLength(8);
  });

  test('when nothing is near, the newest lessons are named', async () => {
    const { related, recent } = await project.call('search_nodes', { query: 'sourdough recipe' });
    expect([related, recent.slice(0, 2), recent.length]).toEqual([[], ['Nightly backup', 'Thumbnails are lazy'], 20]);
  });

  test('a near duplicate is stored, and the existing lesson named', async () => {
    const twin = entity('Lazy thumbnail rendering', 'A thumbnail is rendered on its first request.');
    const other = entity('Thumbnails are square', 'The designer wants them cropped.');
    const { entities, similar, warnings } = await project.call('create_entities', { entities: [twin, other] });
    expect([entities, similar]).toEqual([[twin, other], [{ name: twin.name, existing: 'Thumbnails are lazy' }]]);
    expect(warnings).toEqual([expect.stringContaining('"Thumbnails are lazy"')]);
  });
});

test('a change shows in the next search', async () => {
  const project = projectWith(LESSONS);
  const search = async () => relatedIn(await project.call('search_nodes', { query: 'cropping pictures' }));
  expect(await search()).toEqual([]);
  await project.call('add_observations', {
    observations: [{ entityName: LESSONS[1].name, contents: ['Images are cropped.'] }],
  });
  expect(await search()).toEqual([LESSONS[1].name]);
  await project.call('delete_entities', { entityNames: [LESSONS[1].name] });
  expect(await search()).toEqual([]);
});

test('bylaw memory search shows related lessons, or the newest', () => {
  const project = projectWith(LESSONS);
  expect(project.run(['memory', 'search', 'database', 'wiped']).stdout).toMatch(/^Related:\n\nTests wipe the database/);
  expect(project.run(['memory', 'search', 'sourdough']).stdout).toMatch(/The newest lessons:\n {2}Nightly backup/);
});
