import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const WORKSPACE = new URL('./workspace.ts', import.meta.url).href;

function inProcess(root, script) {
  const code = `const { Workspace } = await import(${JSON.stringify(WORKSPACE)}); const workspace = new Workspace({ root: process.argv[1] }); ${script}`;
  return spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', code, root], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

test('concurrent updates from several processes are all kept', async () => {
  const project = createProject({ count: '0' });
  const script =
    "await Promise.all(Array.from({ length: 25 }, () => workspace.update('count', (file) => String(Number(file.text) + 1))));";
  await Promise.all([1, 2, 3].map(() => once(inProcess(project.root, script), 'close')));
  expect(project.read('count')).toBe('75');
  expect(readdirSync(project.root)).toEqual(['count']);
});

test('the lock of a killed process needs no manual unlock', async () => {
  const project = createProject({ count: '0' });
  const holder = inProcess(
    project.root,
    "await workspace.lock('count', () => new Promise(() => process.stdout.write('held')));",
  );
  await once(holder.stdout, 'data');
  const waiting = project.workspace.update('count', () => 'after');
  holder.kill('SIGKILL');
  await waiting;
  expect(project.read('count')).toBe('after');
});

test('a change that throws leaves the file and the lock as they were', async () => {
  const project = createProject({ count: '0' });
  await expect(project.workspace.update('count', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(project.read('count')).toBe('0');
  expect(await project.workspace.update('count', () => '1')).toBe(true);
});
