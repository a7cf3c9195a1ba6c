import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

async function warmProject() {
  const project = createProject({
    'docs/adr/0001-log.md': record('1. Log'),
    'a.py': 'def f(a=[]):\n    a.append(1)\n',
    'b.py': 'def g(b=[]):\n    b.append(1)\n',
  });
  for (const uri of ['adr://adr_list', 'adr://findings', 'adr://findings']) await project.json(uri);
  return project;
}

test('the statistics are those of the reads, and clearing changes no answer', async () => {
  const project = await warmProject();
  const stats = await project.call('manage_cache', { action: 'stats' });
  expect(stats).toMatchObject({ hits: 1, misses: 2, removed: [], bytesFreed: 0 });
  expect(stats.files).toContainEqual({ name: 'review', bytes: expect.any(Number) });

  const before = await project.resource('adr://findings');
  const cleared = await project.call('manage_cache', { action: 'clear' });
  expect(cleared).toMatchObject({ resources: [], files: [], bytes: 0, bytesFreed: stats.bytes });
  expect(await project.resource('adr://findings')).toBe(before);
  expect((await project.call('manage_cache', { action: 'stats' })).bytes).toBe(stats.bytes);
});

test('cleanup drops only what is out of date', async () => {
  const project = await warmProject();
  rmSync(project.path('b.py'));
  const { removed, resources, bytesFreed, files } = await project.call('manage_cache', { action: 'cleanup' });
  expect(removed).toEqual(['adr://findings']);
  expect(resources).toMatchObject([{ uri: 'adr://adr_list' }]);
  expect(bytesFreed).toBeGreaterThan(0);
  expect(files.map(({ name }) => name)).toContain('review');
});

test('invalidate takes a URI, a prefix or the name of a cache', async () => {
  const project = await warmProject();
  const drop = async (key) => (await project.call('manage_cache', { action: 'invalidate', key })).removed;
  expect(await drop('review')).toEqual(['review']);
  expect(await drop('adr://adr_list')).toEqual(['adr://adr_list']);
  expect(await drop('adr://*')).toEqual(['adr://findings']);
  expect((await project.fail('manage_cache', { action: 'invalidate', key: '../x' })).type).toBe('not_found');
  expect((await project.fail('manage_cache', { action: 'invalidate' })).message).toContain('needs a key');
});
