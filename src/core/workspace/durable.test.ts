import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, createProject } from '../../../test/support/project.ts';

test.skipIf(process.platform === 'win32')('a write that runs out of room fails, and leaves the old file whole', () => {
  const project = createProject({ 'notes.txt': 'old' });
  const args = JSON.stringify({ filePath: 'notes.txt', content: 'x'.repeat(100_000) });
  const limited = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, BIN, 'call', 'write_file', args];
  const { status, stdout } = spawnSync('sh', limited, { cwd: project.root, encoding: 'utf8' });
  expect([status, JSON.parse(stdout).error.type]).toEqual([2, expect.not.stringMatching('invalid_argument')]);
  expect(project.read('notes.txt')).toBe('old');
  expect(readdirSync(project.root)).toEqual(['notes.txt']);
});
