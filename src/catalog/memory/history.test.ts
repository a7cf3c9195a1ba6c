import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { entity } from '../../../test/support/memory.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { userFolder } from '../../core/workspace/user-folders.ts';
import { appendTurns } from '../../features/calls/store.ts';

beforeEach(() => void vi.stubEnv('BYLAW_HISTORY_DAYS', '30'));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const folderOf = ({ root }) => join(userFolder('state', root), 'history-v1');
const stored = (project) =>
  readdirSync(folderOf(project))
    .map((name) => readFileSync(join(folderOf(project), name), 'utf8'))
    .join('');
const toolsIn = async (project, args) =>
  (await project.call('query_conversation_history', args)).turns.map(({ tool }) => tool);

test('a call from a process that has ended is kept, masked, outside the project', async () => {
  const token = `gh${'p'}_${randomBytes(18).toString('hex')}`;
  const project = createProject();
  project.run(['call', 'search_nodes', JSON.stringify({ query: `billing ${token} ${'x '.repeat(240)}${token}` })]);
  expect((await project.call('get_conversation_snapshot')).recentTurns).toMatchObject([
    {
      tool: 'search_nodes',
      arguments: { query: expect.stringMatching(/^billing \[REDACTED\] x/) },
      result: { total: 0 },
    },
  ]);
  expect(stored(project)).not.toContain(token.slice(0, 6));
  expect(readdirSync(project.root)).toEqual([]);
});

test('a snapshot holds as many of the latest calls as asked', async () => {
  const project = createProject();
  for (const tool of ['list_roots', 'read_graph']) await project.call(tool);
  expect(await project.call('get_conversation_snapshot', { recentTurnCount: 1 })).toMatchObject({
    recentTurns: [{ tool: 'read_graph' }],
    totalTurns: 2,
  });
});

test('calls are found by word, tool and date, failed ones too', async () => {
  const project = createProject();
  await project.call('create_entities', { entities: [entity('Billing', 'slow')] });
  await project.fail('use_tool', { name: 'read_file', arguments: { path: 'gone.txt' } });
  const today = new Date().toISOString().slice(0, 10);
  expect(await toolsIn(project, { dateRange: { end: today } })).toEqual(['read_file', 'create_entities']);
  expect(await toolsIn(project, { keyword: 'SLOW billing' })).toEqual(['create_entities']);
  expect(await toolsIn(project, { keyword: 'not exist', toolsUsed: ['read_file'] })).toEqual(['read_file']);
  expect(await toolsIn(project, { dateRange: { start: '2999-01-01' } })).toEqual([]);
  expect(await toolsIn(createProject())).toEqual([]);
  expect(await project.call('get_memory_stats')).toMatchObject({ entities: 1, observations: 1, history: { turns: 2 } });
});

test('history can be turned off', async () => {
  vi.stubEnv('BYLAW_HISTORY_DAYS', '0');
  const project = createProject();
  await project.call('read_graph');
  expect(await project.call('query_conversation_history')).toMatchObject({
    turns: [],
    warnings: [expect.stringContaining('off')],
  });
  expect(existsSync(folderOf(project))).toBe(false);
});

test('a state folder that cannot be written fails no call', () => {
  const project = createProject({ file: '' });
  expect(project.run(['call', 'read_graph'], { env: { XDG_STATE_HOME: project.path('file') } }).status).toBe(0);
});

test('version 1 opens, and history is bounded by age and size', async () => {
  vi.useFakeTimers({ now: new Date('2026-03-03'), toFake: ['Date'] });
  const project = createProject();
  await writeAtomically(join(folderOf(project), '2026-03-02T090000.000Z.jsonl'), formatFixture('history-v1.jsonl'));
  expect(await toolsIn(project)).toEqual(['read_file', 'search_nodes']);
  const turn = { timestamp: '2026-05-01T00:00:00.000Z', tool: 'big', durationMs: 1, arguments: 'x'.repeat(300_000) };
  for (let second = 0; second < 20; second++) {
    vi.setSystemTime(Date.UTC(2026, 4, 1, 0, 0, second));
    appendTurns(project.root, [turn]);
    expect(stored(project)).not.toContain('search_nodes');
  }
  expect(stored(project).length).toBeLessThan(4.2e6);
});
