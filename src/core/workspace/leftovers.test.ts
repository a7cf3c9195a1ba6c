import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, createProject } from '../../../test/support/project.ts';

const hasBubblewrap = spawnSync('bwrap', ['--dev-bind', '/', '/', 'true']).status === 0;
const mounted = (mounts, ...command) =>
  spawnSync('bwrap', ['--dev-bind', '/', '/', ...mounts, ...command], { encoding: 'utf8', timeout: 20_000 });

test('git shows nothing of a write that is killed, and the next write clears it away', () => {
  const project = createProject({ 'docs/adr/.keep': '' });
  project.commit();
  const killer = createProject({
    'kill.cjs': `require('node:fs').promises.rename = () => process.kill(process.pid, 'SIGKILL');
require('node:module').syncBuiltinESMExports();`,
  });
  project.run(['adr', 'new', 'First'], { env: { NODE_OPTIONS: `--require ${killer.path('kill.cjs')}` } });
  const leftovers = () => readdirSync(project.path('docs/adr')).filter((name) => name.includes('bylaw'));
  expect(leftovers().join()).toContain('.bylaw-tmp');
  expect(project.git('status', '--porcelain')).toBe('');
  project.run(['adr', 'new', 'Second']);
  expect(leftovers()).toEqual([]);
});

test("old folders in the system's temporary one are cleared, and new ones stay", () => {
  const scratch = createProject();
  for (const name of ['bylaw-oxlint-oldold', 'bylaw-oxlint-newnew']) mkdirSync(scratch.path(name));
  utimesSync(scratch.path('bylaw-oxlint-oldold'), 0, 0);
  createProject({ 'a.ts': 'export {};\n' }).run(['review'], { env: { TMPDIR: scratch.root } });
  expect(readdirSync(scratch.root).filter((name) => name.startsWith('bylaw'))).toEqual(['bylaw-oxlint-newnew']);
});

test.skipIf(!hasBubblewrap)('a read-only mount is refused at once, and a full temporary folder is named', () => {
  const { root } = createProject({ 'a.ts': 'export {};\n' });
  expect(mounted(['--ro-bind', root, root, '--chdir', root], process.execPath, BIN, 'adr', 'new', 'A')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('read-only'),
  });
  const full = createProject().root;
  const script = 'cat /dev/zero > "$0/fill"; TMPDIR=$0 "$@" review';
  expect(
    mounted(['--size', '65536', '--tmpfs', full, '--chdir', root], 'sh', '-c', script, full, process.execPath, BIN),
  ).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('The temporary folder could not be written'),
  });
});
