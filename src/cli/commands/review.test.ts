import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bylaw, createProject } from '../../../test/support/project.ts';

const MISTAKE = 'def add(item, into=[]) -> None:\n    into.append(item)\n';
const json = (project, ...args) => JSON.parse(project.run(['review', '--format', 'json', ...args]).stdout);

test('prints the code, the reason and a summary, and exits with 1', () => {
  const { status, stdout } = createProject({ 'app.py': `# A list.\n${MISTAKE}`, 'clean.py': 'x = 1\n' }).run([
    'review',
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^important\[mutable-default-argument\] /);
  expect(stdout).toContain(
    '  --> app.py:2:20\n  1 | # A list.\n  2 | def add(item, into=[]) -> None:\n    |                    ^^\n  help: ',
  );
  expect(stdout).toMatch(/\n1 finding \(1 important\) in 2 files\.\n$/);
});

test("uses colour only when asked, and never prints a file's escape codes", () => {
  const project = createProject({ 'app.py': `# \x1b[2J\n${MISTAKE}` });
  expect(project.run(['review']).stdout).not.toContain('\x1b');
  expect(project.run(['review'], { env: { FORCE_COLOR: '1' } }).stdout).toContain('\x1b[33m');
});

test.each([
  [['--fail-on', 'critical'], 0],
  [['--only', 'practices'], 1],
  [['--only', 'practises'], 2],
  [['--fail-on', 'sometimes'], 2],
  [['missing.py'], 2],
  [['--changed'], 2],
])('%j exits with %i', (args, status) => {
  expect(createProject({ 'app.py': MISTAKE }).run(['review', ...args]).status).toBe(status);
});

test('a file gives the same findings however it was saved', () => {
  const code = '# café\nnote = "é"\ndef add(item="é", into=[]) -> None:\n    into.append(item)\n';
  const files = {
    'plain.py': code,
    'bom.py': `\ufeff${code}`,
    'crlf.py': code.replaceAll('\n', '\r\n'),
    'cr.py': code.replaceAll('\n', '\r'),
    'utf16.py': Buffer.from(`\ufeff${code}`, 'utf16le'),
    'latin1.py': Buffer.from(code.replace('café', 'coding: latin-1'), 'latin1'),
    'emoji.py': code.replaceAll('é', '😀'),
    'UPPER ü.PY': code,
  };
  const { violations } = json(createProject(files));
  expect(violations.map(({ file }) => file)).toEqual(Object.keys(files).sort());
  expect(
    new Set(violations.map(({ rule, line, column, endColumn }) => `${rule} ${line}:${column}-${endColumn}`)),
  ).toEqual(new Set(['mutable-default-argument 3:24-26']));
});

test.skipIf(process.platform === 'win32')('names each file that it cannot read, and goes on', () => {
  const project = createProject({
    'app.py': MISTAKE,
    'big.py': 'x = 1\n'.repeat(400_000),
    'binary.py': Buffer.from([1, 0, 0, 0, 2, 3, 0, 4, 5, 6]),
  });
  execFileSync('mkfifo', [project.path('pipe.py')]);
  symlinkSync(createProject({ 'a.py': MISTAKE }).path('a.py'), project.path('outside.py'));
  const { violations, skipped, files } = json(project);
  expect([violations.length, files]).toEqual([1, 1]);
  expect(Object.fromEntries(skipped.map(({ file, reason }) => [file, reason]))).toEqual({
    'big.py': expect.stringContaining('2 MB'),
    'binary.py': expect.stringContaining('binary'),
    'outside.py': expect.stringContaining('outside the project'),
    'pipe.py': expect.stringContaining('not a regular file'),
  });
});

test('a file that crashes the analyser is named, the rest is reviewed, and the exit code is 2', () => {
  const others = Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`${index < 6 ? 'a' : 'z'}${index}.py`, MISTAKE]),
  );
  const { status, stdout } = createProject({ ...others, 'chain.py': `x = str()${'.strip()'.repeat(50_000)}\n` }).run([
    'review',
    '--format',
    'json',
  ]);
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    files: 12,
    counts: { important: 12 },
    skipped: [{ file: 'chain.py', failed: true }],
  });
});

test('an analyser that takes too long is stopped', () => {
  const { status, stdout } = createProject({ 'app.py': MISTAKE }).run(['review'], {
    env: { BYLAW_MAX_PROCESS_MS: '1' },
  });
  expect([status, stdout]).toEqual([2, expect.stringContaining('BYLAW_MAX_PROCESS_MS')]);
});

test('the cache follows edits, and nothing is written to the project', () => {
  const project = createProject({ 'app.py': MISTAKE });
  const cold = json(project);
  // With no time for any analyser, only the cache can answer.
  expect(
    JSON.parse(project.run(['review', '--format', 'json'], { env: { BYLAW_MAX_PROCESS_MS: '1' } }).stdout),
  ).toEqual(cold);
  expect(project.run(['review', '--no-cache'], { env: { BYLAW_MAX_PROCESS_MS: '1' } }).status).toBe(2);
  project.write({ 'app.py': MISTAKE.replace('[]', '()') });
  expect(json(project).violations).toEqual([]);
  expect(readdirSync(project.root)).toEqual(['app.py']);
});

test('paths start at the working folder, or at the root when one is named', () => {
  const project = createProject({ 'src/app.py': MISTAKE, 'app.py': 'x = 1\n' });
  project.commit();
  expect(project.run(['review', 'app.py'], { cwd: project.path('src') }).stdout).toContain('--> app.py:1:20');
  expect(project.run(['review', 'app.py', '--root', project.root], { cwd: project.path('src') }).status).toBe(0);
  expect(bylaw(['review', project.path('src')], { cwd: createProject().root }).stdout).toContain('--> src/app.py:1:20');
});

test('GitHub annotations are escaped, and their paths start at the repository', () => {
  const project = createProject({ 'api/a,b%\n::c.py': MISTAKE });
  project.commit();
  const lines = project.run(['review', '--root', 'api', '--format', 'github']).stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(2);
  expect(lines[0]).toMatch(
    /^::error file=api\/a%2Cb%25%0A%3A%3Ac\.py,line=1,endLine=1,col=20,endColumn=22,title=[^:]+::.+%0A/,
  );
});
