import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { connectHttp } from '../../../test/support/client.ts';
import { record } from '../../../test/support/decisions.ts';
import { BIN, createProject } from '../../../test/support/project.ts';

const MISTAKE = 'def add(item, into=[]):\n    into.append(item)\n';

test('review --since takes the files that changed after a ref', () => {
  const project = createProject({ 'old.py': MISTAKE });
  project.commit();
  project.write({ 'new.py': MISTAKE });
  project.commit();
  const { status, stdout } = project.run(['review', '--since', 'HEAD~1', '--format', 'json']);
  expect(new Set(JSON.parse(stdout).violations.map(({ file }) => file))).toEqual(new Set(['new.py']));
  expect(status).toBe(1);
});

test('adr new takes the whole record as options, and supersede its successor', () => {
  const project = createProject({ 'adr/0001-a.md': record('1. A'), 'adr/0002-b.md': record('2. B') });
  const adr = (...args) => project.run(['adr', ...args, '--dir', 'adr']).stdout;
  const text = ['--context', 'It is slow.', '--decision', 'We cache.', '--consequences', 'It may be stale.'];
  const path = adr('new', 'Cache', ...text, '--supersedes', '1', '--status', 'accepted', '--template', 'madr');
  expect(project.read(path.split('\n')[0])).toMatch(
    /It is slow\..*## Decision Outcome.*We cache\..*It may be stale\./s,
  );
  adr('supersede', '2', '--by', '3');
  expect(JSON.parse(adr('show', '3', '--format', 'json'))).toMatchObject({
    status: 'accepted',
    supersedes: ['0001-a', '0002-b'],
  });
});

test('ask takes the language and a description, and stores its review unless told not to', async () => {
  const project = createProject({ script: MISTAKE });
  const ask = (...args) => project.run(['ask', 'bob', 'script', '--language', 'python', '--format', 'json', ...args]);
  expect(JSON.parse(ask('--no-store').stdout)).toMatchObject({ language: 'python', source: 'static' });
  expect((await project.call('read_graph')).entities).toEqual([]);
  ask('--description', 'Collects parcels');
  expect((await project.call('search_nodes', { query: 'parcels' })).total).toBe(1);
});

test('--transport sse --port serves legacy SSE, as mcp-experts did', async () => {
  const child = spawn(process.execPath, [BIN, '--transport', 'sse', '--port', '0', '--root', createProject().root]);
  onTestFinished(() => child.kill('SIGKILL'));
  const { value: line } = await createInterface(child.stderr)[Symbol.asyncIterator]().next();
  const client = await connectHttp(`${/http:\/\/127[^/]+/.exec(line)[0]}/sse`);
  const { structuredContent } = await client.callTool({ name: 'ask_bob', arguments: { code: MISTAKE } });
  expect(structuredContent).toMatchObject({ expert: 'bob', rating: expect.any(Number) });
});

test('BYLAW_MAX_MESSAGE_BYTES lowers the size of a message, and the server goes on', () => {
  const ping = (id, padding) => `${JSON.stringify({ jsonrpc: '2.0', id, method: 'ping', params: { padding } })}\n`;
  const input = ping(1, 'x'.repeat(2000)) + ping(2, '');
  const { stdout } = createProject().run([], { input, env: { BYLAW_MAX_MESSAGE_BYTES: '1000' } });
  expect(stdout).toMatch(/BYLAW_MAX_MESSAGE_BYTES.*\n.*"id":2/);
});

test.each([
  ['BYLAW_MAX_FILE_BYTES', 'review_code', { code: MISTAKE }],
  ['BYLAW_MAX_NESTING', 'read_graph', { cursor: [[[['deep']]]] }],
])('%s lowers its limit, and the error names it', (variable, tool, args) => {
  const { status, stdout } = createProject().run(['call', tool, JSON.stringify(args)], { env: { [variable]: '3' } });
  expect([status, stdout]).toEqual([2, expect.stringContaining(variable)]);
});
