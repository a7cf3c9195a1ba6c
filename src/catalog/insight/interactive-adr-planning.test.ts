import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { makeUserFolder } from '../../core/workspace/user-folders.ts';
import { decisionIn, itemsIn } from '../../features/planning/session/answers.ts';

const TOOL = 'interactive_adr_planning';
const PROBLEM = 'Orders need transactions. Keep MongoDB or move to PostgreSQL?';

async function start(project) {
  const { sessionId, ...first } = await project.call(TOOL, { operation: 'start_session', input: PROBLEM });
  return {
    sessionId,
    first,
    next: (operation, input, more = {}) => project.call(TOOL, { operation, sessionId, input, ...more }),
  };
}

test('a session goes from a problem to a record and its tasks', async () => {
  const project = createProject({
    'requirements.txt': 'pymongo==4.8\n',
    'app/orders.py': 'import pymongo\n',
    'docs/adr/0001-mongodb.md': record('1. Use MongoDB', { decision: 'We use MongoDB for orders.' }),
  });
  const { sessionId, first, next } = await start(project);
  expect(first).toMatchObject({ stage: 'options', next: { operation: 'evaluate_options' } });
  expect(first.research[0].file).toBe('docs/adr/0001-mongodb.md');
  expect((await next('evaluate_options')).evaluation).toMatchObject([
    { option: 'MongoDB', inUse: [{ files: ['app/orders.py'] }], decisions: [{ isConflict: false }] },
    {
      option: 'PostgreSQL',
      inUse: [],
      rivals: [{ declaredAt: 'requirements.txt:1' }],
      decisions: [{ isConflict: true }],
    },
  ]);
  await next('provide_input', 'Postgres, because refunds touch two tables');

  const resumed = project.run(['call', TOOL, JSON.stringify({ operation: 'continue_session', sessionId })]);
  expect(JSON.parse(resumed.stdout)).toMatchObject({ stage: 'consequences', decision: { option: 'PostgreSQL' } });

  await next('assess_impact', 'We must move the data.');
  const { adr } = await next('generate_adr', undefined, { supersedes: [1] });
  expect(await next('complete_session')).toMatchObject({ stage: 'completed', adr });
  await next('complete_session');
  expect(adr.path).toBe('docs/adr/0002-use-postgresql.md');
  for (const text of [
    PROBLEM,
    'refunds touch two tables',
    'We must move the data.',
    'MongoDB is declared at requirements.txt:1',
    'Supersedes',
  ])
    expect(project.read(adr.path)).toContain(text);
  expect((await project.call('manage_todos', { action: 'list' })).todos).toMatchObject([
    { title: "Add PostgreSQL to the project's dependencies", adrs: [adr.id] },
    { title: expect.stringContaining('MongoDB') },
  ]);
  await expect(next('make_decision', '1')).rejects.toThrow('already written');
});

test('a problem without options gets the usual ones, and the record their trade-offs', async () => {
  const project = createProject({ 'requirements.txt': 'psycopg\n' });
  const input = 'Exports time out, and should run in the background.';
  const { sessionId, candidates } = await project.call(TOOL, { operation: 'start_session', input });
  const next = (operation, said) => project.call(TOOL, { operation, sessionId, input: said });
  expect(candidates[1]).toMatchObject({ option: 'A queue in the database', has: [expect.stringContaining('psycopg')] });
  expect((await next('evaluate_options')).evaluation.map(({ tradeOff }) => tradeOff)).toEqual(candidates);
  await next('make_decision', '2');
  const written = project.read((await next('generate_adr')).adr.path);
  for (const { cost } of candidates) expect(written).toContain(cost);
});

test('an empty project has no evidence, and nothing is written before a decision', async () => {
  const project = createProject();
  const { sessionId, first, next } = await start(project);
  expect(first.research).toEqual([]);
  expect((await next('evaluate_options')).evaluation[1]).toMatchObject({ inUse: [], rivals: [], decisions: [] });
  await expect(next('generate_adr')).rejects.toThrow('no decision yet');
  await expect(next('make_decision', 'SQLite')).rejects.toThrow('exactly one of the options');
  expect((await project.call(TOOL, { operation: 'get_guidance' })).sessions).toEqual([
    { sessionId, problem: PROBLEM, stage: 'decision' },
  ]);
  expect((await project.fail(TOOL, { operation: 'get_guidance', sessionId: '../x' })).type).toBe('not_found');
});

test('a session of version 1 resumes, and a newer one is refused', async () => {
  const project = createProject();
  const path = join(makeUserFolder('state', project.workspace.root), 'planning-0123abcd.json');
  const args = { operation: 'generate_adr', sessionId: '0123abcd' };
  writeFileSync(path, '{"version": 2}');
  expect((await project.fail(TOOL, args)).message).toContain('newer');
  writeFileSync(path, formatFixture('planning-session-v1.json'));
  expect((await project.call(TOOL, args)).adr.id).toContain('use-redis');
});

test.each(['A (x, y), B or C', 'Options:\n1. A (x, y)\n2) B\n- C', 'A (x, y); B; C', '1. A (x, y) 2. B 3. C'])(
  '%j lists three options',
  (input) => {
    expect(itemsIn(input, true)).toEqual(['A (x, y)', 'B', 'C']);
  },
);

test('a choice is read by number or name, and never from a refusal', () => {
  const options = ['Redis: fast', 'Memcached'];
  expect(decisionIn('2: simpler', options)).toEqual({ option: 'Memcached', rationale: 'simpler' });
  expect(decisionIn('We take Redis over Memcached', options).option).toBe('Redis: fast');
  expect(() => decisionIn('Not Redis', options)).toThrow('exactly one');
});

test('a choice keeps the words that narrow it', () => {
  const input = 'Redis, but only for the sessions of guests';
  expect(decisionIn(input, ['Redis', 'Memcached'])).toEqual({ option: 'Redis', rationale: input });
});
