import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from './support/client.ts';
import { unexercised } from './support/exercised.ts';
import { createProject } from './support/project.ts';

test('only what a test really asks for counts, in this process or in one that it starts', async () => {
  const project = createProject({ 'a.py': 'x = 1\n' });
  const file = project.path('requests.jsonl');
  writeFileSync(file, '');
  vi.stubEnv('BYLAW_TEST_REQUESTS', file);
  onTestFinished(() => vi.unstubAllEnvs());
  const before = await unexercised(file);

  await project.call('search_nodes', { query: 'a' });
  await project.resource('memory://knowledge-graph');
  project.run(['memory', 'export', '--format', 'json']);
  const client = await connect(['--root', project.root]);
  await client.callTool({ name: 'open_nodes', arguments: { names: [] } });

  const after = await unexercised(file);
  expect(before.filter((entry) => !after.includes(entry))).toEqual([
    'tool search_nodes',
    'tool search_nodes query',
    'tool open_nodes',
    'tool open_nodes names',
    'resource memory://knowledge-graph',
    'command bylaw memory export',
    'command bylaw memory export --format',
    'command bylaw serve',
  ]);
  expect(after).toContain('tool search_nodes limit');
});
