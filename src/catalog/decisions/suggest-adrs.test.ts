import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const FILES = {
  'requirements.txt': 'fastapi\npymongo\npytest\n',
  'app/main.py': 'import fastapi\nimport pymongo\n',
  'adr/0001-mongo.md': record('Use MongoDB'),
};

test('drafts the changes of course that still hold, quoting their commits, and a draft can be recorded', async () => {
  const project = createProject(FILES);
  project.git('init');
  const commit = (message, packages) => {
    project.write({ 'requirements.txt': packages.replaceAll(' ', '\n') });
    project.git('add', '-A');
    project.git('commit', '-m', message);
  };
  commit('Start', 'fastapi pymongo oldhash requests celery');
  expect((await project.call('suggest_adrs')).suggestions).toEqual([]);
  commit('Begin to migrate the orders', 'fastapi pymongo psycopg oldhash requests celery');
  commit(
    'Replace oldhash with newhash\n\nIt has had no release for five years now.',
    'fastapi pymongo psycopg newhash requests celery',
  );
  commit('Switch to httpx', 'fastapi pymongo psycopg newhash httpx celery');
  commit('Remove Celery', 'fastapi pymongo psycopg newhash httpx');
  commit('Tidy up', 'fastapi psycopg newhash httpx requests');

  const drafts = async () =>
    (await project.call('suggest_adrs')).suggestions.toSorted((a, b) => a.title.localeCompare(b.title));
  const suggestions = await drafts();
  expect(suggestions).toMatchObject([
    { title: 'Do without Celery' },
    { title: 'Use newhash instead of oldhash', context: expect.stringContaining('> It has had no release') },
    {
      title: 'Use PostgreSQL instead of MongoDB',
      context: expect.stringMatching(/> Begin to migrate the orders — commit \w{10}.*> Tidy up/s),
      rules: [{ 'forbid-dependency': 'pymongo' }],
      supersedes: ['0001-mongo'],
    },
  ]);
  for (const draft of suggestions)
    await project.call('generate_adr_from_decision', { decisionData: draft, rules: draft.rules });
  expect(await drafts()).toEqual([]);
});

test.each([
  [{ beforeCode: 'import pymongo\nimport os', afterCode: 'import os\nfrom psycopg import connect' }],
  [{ beforeCode: '"mongoose": "^8.0.0"', afterCode: '"pg": "^8.0.0"' }],
  [{ commitMessages: ['fix: typo', 'feat(db): migrate from MongoDB to PostgreSQL'] }],
])('drafts the replacement in %j', async (change) => {
  const { suggestions } = await createProject(FILES).call('suggest_adrs', { analysisType: 'code_changes', ...change });
  expect(suggestions).toMatchObject([
    { title: 'Use PostgreSQL instead of MongoDB', supersedes: ['0001-mongo'], rules: [{ id: 'no-mongodb' }] },
  ]);
});

test('an ordinary change is no decision', async () => {
  const change = {
    beforeCode: 'x = 1',
    afterCode: 'import json\n# import redis\nx = 2',
    commitMessages: ['Fix the Redis timeout'],
  };
  expect(
    (await createProject(FILES).call('suggest_adrs', { analysisType: 'code_changes', ...change })).suggestions,
  ).toEqual([]);
});
