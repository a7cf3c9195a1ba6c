import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { compareFindings } from '../../core/finding.ts';
import { reviewProject } from './project/review-project.ts';

const MISTAKE = 'def add(item, into=[]):\n    into.append(item)\n';
const numbered = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, n) => file(n)));

const FILES = {
  '.bylaw/rules/all.yaml': `version: 1
rules:
  - { id: cycles, no-cycles: true }
  - { id: layers, layers: [top, ring] }
  - { id: no-print, language: python, forbid-pattern: print($$$A) }
  - { id: licence, require-file: LICENSE }
  - { id: needs-httpx, require-dependency: httpx }
  - { id: stale, in: nowhere/**, forbid-text: TODO }
`,
  'requirements.txt': 'requests\n',
  'top/view.py': 'print(1)  # bylaw-ignore no-print: a demo\nx = 1  # bylaw-ignore no-print: unused\n',
  'binary.py': Buffer.from([0, 1, 2, 0]),
  ...numbered(8, (n) => [`ring/m${n}.py`, `import ring.m${(n + 1) % 8}\nimport top.view\n\nprint(${n})\n${MISTAKE}`]),
};

async function expectShardsToAddUp(project, options = {}) {
  const whole = await reviewProject(project.workspace, options);
  for (const count of [2, 5]) {
    const shards = [];
    for (let number = 1; number <= count; number++)
      shards.push(await reviewProject(project.workspace, { ...options, shard: { number, count } }));
    const all = (field) => shards.flatMap((shard) => shard[field] ?? []);
    const sum = (field) => all(field).reduce((a, b) => a + b);
    expect(all('violations').sort(compareFindings)).toEqual(whole.violations);
    expect([sum('files'), sum('baselined')]).toEqual([whole.files, whole.baselined]);
    for (const field of ['skipped', 'suppressions']) expect(new Set(all(field))).toEqual(new Set(whole[field] ?? []));
    expect(Math.max(...all('files'))).toBeLessThan(whole.files);
  }
  return whole;
}

test('shards together find what one run finds, across files and about the whole project too', async () => {
  const { violations, skipped } = await expectShardsToAddUp(createProject(FILES));
  expect(violations.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['cycles', 'layers', 'no-print', 'licence', 'needs-httpx', 'unused-ignore']),
  );
  expect(skipped).toHaveLength(1);
});

test('so they do for a change, with its suppressions', async () => {
  const project = createProject({ 'old.py': MISTAKE });
  project.commit();
  project.write(FILES);
  expect((await expectShardsToAddUp(project, { changed: true })).suppressions).toHaveLength(2);
});

test("a moved file's baseline entry hides one finding in all, not one in each shard", async () => {
  const project = createProject({ 'old.py': MISTAKE });
  await reviewProject(project.workspace, { updateBaseline: true });
  renameSync(project.path('old.py'), project.path('new.py'));
  project.write(numbered(8, (n) => [`copy${n}.py`, MISTAKE]));
  const { violations } = await expectShardsToAddUp(project);
  expect(violations.filter(({ rule }) => rule === 'mutable-default-argument')).toHaveLength(8);
});

test('the command takes I/N, and refuses what would be wrong', () => {
  const project = createProject({ 'a.py': MISTAKE });
  const run = (...args) => project.run(['review', '--shard', ...args]);
  expect([run('1/2').status, run('2/2').status].sort()).toEqual([0, 1]);
  for (const wrong of ['0/2', '3/2', '2'])
    expect(run(wrong)).toMatchObject({ status: 2, stderr: expect.stringContaining('from 1/4 to 4/4') });
  expect(run('1/2', '--update-baseline')).toMatchObject({ status: 2, stderr: expect.stringContaining('--shard') });
});
