import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const FILES = {
  'requirements.txt': 'fastapi\npymongo\npytest\n',
  'app/main.py': 'import fastapi\nimport pymongo\n',
  'adr/0001-mongo.md': record('Use MongoDB'),
};

test('drafts what the code uses and no record states, and a draft can be recorded as it is', async () => {
  const project = createProject(FILES);
  const { suggestions } = await project.call('suggest_adrs');
  expect(suggestions).toMatchObject([
    { title: 'Use FastAPI as the web framework', evidence: ['requirements.txt:1: fastapi', 'app/main.py imports it'] },
  ]);
  await project.call('generate_adr_from_decision', { decisionData: suggestions[0], rules: suggestions[0].rules });
  expect((await project.call('suggest_adrs')).suggestions).toEqual([]);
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
