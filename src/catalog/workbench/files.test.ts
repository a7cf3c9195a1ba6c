import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const isWindows = process.platform === 'win32';

describe('read_file', () => {
  test('gives lines by offset and limit, under either name for the path', async () => {
    const project = createProject({ 'a.txt': 'one\r\ntwo\r\nthree' });
    expect(await project.call('read_file', { filePath: 'a.txt', offset: 2, limit: 1 })).toMatchObject({
      content: 'two\r\n',
      totalLines: 3,
      nextOffset: 3,
    });
    expect((await project.call('read_file', { path: project.path('a.txt') })).content).toBe('one\r\ntwo\r\nthree');
    expect((await project.fail('read_file', { path: 'a.txt', offset: 9 })).message).toContain('has 3 lines');
  });

  test('gives a long file in whole lines that join up', async () => {
    const text = Array.from({ length: 9000 }, (_, index) => `line "${index}"\n`).join('');
    const project = createProject({ 'long.txt': text });
    const parts = [];
    do parts.push(await project.call('read_file', { path: 'long.txt', offset: parts.at(-1)?.nextOffset }));
    while (parts.at(-1).nextOffset);
    expect(parts.map(({ content }) => content).join('')).toBe(text);
    expect(parts[0].warnings[0]).toContain(`offset ${parts[0].nextOffset}`);
  });

  test('keeps the rest of one enormous line', async () => {
    const result = await createProject({ 'min.js': 'x'.repeat(100_000) }).call('read_file', { path: 'min.js' });
    expect(result).toMatchObject({ omitted: [{ field: 'content', total: 100_000 }], expandableId: expect.any(String) });
  });

  test('sees an edit of the same size and time', async () => {
    const project = createProject({ 'a.txt': 'old' });
    utimesSync(project.path('a.txt'), 1000, 1000);
    await project.call('read_file', { path: 'a.txt' });
    project.write({ 'a.txt': 'new' });
    utimesSync(project.path('a.txt'), 1000, 1000);
    expect((await project.call('read_file', { path: 'a.txt' })).content).toBe('new');
  });

  test.each([
    ['missing.txt', 'not_found', 'does not exist'],
    ['folder', 'invalid_argument', 'is a folder'],
    ['image.png', 'invalid_file', 'binary'],
    ['image.png/below', 'not_found', 'where a folder should be'],
    ['nul\0', 'invalid_argument', 'NUL'],
    ['n'.repeat(5000), 'invalid_argument', 'too long'],
  ])('refuses %.20s', async (path, type, cause) => {
    const project = createProject({
      'folder/a': '',
      'image.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2]),
    });
    const error = await project.fail('read_file', { path });
    expect(error).toMatchObject({ type, message: expect.stringContaining(cause) });
    expect(JSON.stringify(error)).not.toContain(project.root);
  });
});

describe('write_file', () => {
  test('makes folders, and leaves nothing else behind', async () => {
    const project = createProject();
    const result = await project.call('write_file', { path: 'a/b/c.txt', content: 'hi' });
    expect(result).toMatchObject({
      path: 'a/b/c.txt',
      created: true,
      hash: (await project.call('read_file', { path: 'a/b/c.txt' })).hash,
    });
    expect(readdirSync(project.path('a/b'))).toEqual(['c.txt']);
  });

  test.skipIf(isWindows)('keeps the mode, and writes through a link', async () => {
    const project = createProject({ 'run.sh': 'old' });
    chmodSync(project.path('run.sh'), 0o750);
    symlinkSync('run.sh', project.path('link'));
    await project.call('write_file', { path: 'link', contents: 'new' });
    expect([project.read('run.sh'), statSync(project.path('run.sh')).mode & 0o777]).toEqual(['new', 0o750]);
  });

  test('keeps the encoding, and refuses text that it cannot hold', async () => {
    const project = createProject({
      'wide.txt': Buffer.from('\ufeffold', 'utf16le'),
      'latin.txt': Buffer.from('café', 'latin1'),
    });
    await project.call('write_file', { path: 'wide.txt', contents: 'né' });
    expect(readFileSync(project.path('wide.txt'))).toEqual(Buffer.from('\ufeffné', 'utf16le'));
    expect((await project.fail('write_file', { path: 'latin.txt', contents: '😀' })).message).toContain('windows-1252');
    expect(readFileSync(project.path('latin.txt'), 'latin1')).toBe('café');
  });

  test('lets one of many writers with the same ifMatch win', async () => {
    const project = createProject({ 'a.txt': 'start' });
    const { hash } = await project.call('read_file', { path: 'a.txt' });
    const results = await Promise.allSettled(
      Array.from({ length: 10 }, (_, index) =>
        project.call('write_file', { path: 'a.txt', contents: `${index}`, ifMatch: hash }),
      ),
    );
    const winners = results.flatMap(({ status }, index) => (status === 'fulfilled' ? `${index}` : []));
    expect(winners).toEqual([project.read('a.txt')]);
  });

  test('reports only the findings that it introduced', async () => {
    const old = 'def old(a=[]) -> None:\n    a.append(1)\n';
    const result = await createProject({ 'a.py': old }).call('write_file', {
      path: 'a.py',
      contents: `def new(b=[]) -> None:\n    b.append(1)\n\n\n${old}`,
    });
    expect(result.violations).toMatchObject([{ line: 1, file: 'a.py' }]);
  });

  test.each([
    '.git/config',
    '.GIT/hooks/pre-commit',
    'sub/.git/config',
    '.mcp.json',
    '.claude/settings.local.json',
    'tools/hooks/pre-push',
  ])('never writes %s', async (path) => {
    const project = createProject();
    project.commit();
    project.git('config', 'core.hooksPath', 'tools/hooks');
    expect((await project.fail('write_file', { path, contents: 'x' })).type).toBe('permission_denied');
  });

  test.skipIf(isWindows)('never writes a protected file through a link, in either direction', async () => {
    const project = createProject({ '.mcp.json': '{}', 'shared/mcp.json': '{}' });
    symlinkSync('.mcp.json', project.path('innocent.json'));
    symlinkSync('shared', project.path('.cursor'));
    for (const path of ['innocent.json', 'shared/mcp.json'])
      expect((await project.fail('write_file', { path, contents: 'x' })).type).toBe('permission_denied');
  });
});

describe.skipIf(isWindows)('paths', () => {
  test('cannot leave the root, by name or by link, and the error does not say where they led', async () => {
    const outside = createProject({ 'secret.txt': 'private' });
    const project = createProject();
    symlinkSync(outside.root, project.path('folder'));
    symlinkSync(outside.path('new.txt'), project.path('dangling'));
    for (const path of [
      outside.path('secret.txt'),
      '../secret.txt',
      'folder/secret.txt',
      'folder/new.txt',
      'dangling',
      `${project.root}-sibling/x`,
    ]) {
      for (const error of [
        await project.fail('read_file', { path }),
        await project.fail('write_file', { path, contents: 'x' }),
      ]) {
        expect(error.type).toBe('permission_denied');
        expect(JSON.stringify(error)).not.toContain(outside.root);
      }
    }
    expect([outside.read('secret.txt'), existsSync(outside.path('new.txt'))]).toEqual(['private', false]);
  });

  test('reach a folder that --allow-path names', async () => {
    const outside = createProject({ 'a.txt': 'allowed' });
    const project = createProject({}, { allowPaths: [outside.root] });
    expect((await project.call('read_file', { path: outside.path('a.txt') })).content).toBe('allowed');
    expect((await project.call('list_roots')).roots).toEqual([
      { path: project.root, role: 'project' },
      { path: outside.root, role: 'allowed' },
    ]);
  });

  test('to a FIFO or a loop of links are refused without hanging', async () => {
    const project = createProject();
    execFileSync('mkfifo', [project.path('pipe')]);
    symlinkSync('loop', project.path('loop'));
    for (const path of ['pipe', 'loop']) {
      expect((await project.fail('read_file', { path })).type).toBe('invalid_file');
      expect((await project.fail('write_file', { path, contents: '' })).type).toBe('invalid_file');
    }
  });
});

describe('listings', () => {
  const project = createProject({
    '.gitignore': '\ufeff*.log\r\n/build/\r\n',
    'a.log': '',
    'build/out.py': '',
    'env3/pyvenv.cfg': '',
    'node_modules/x/index.js': '',
    'src/.gitignore': '!keep.log\nlocal.py',
    'src/build/main.py': 'abc',
    'src/keep.log': '',
    'src/local.py': '',
    'src/other.log': '',
  });

  test('read_directory honours nested ignore files, and skips environments', async () => {
    const inSrc = ['src/.gitignore', 'src/build/', 'src/build/main.py', 'src/keep.log'];
    expect((await project.call('read_directory', { path: '.' })).tree).toEqual(['.gitignore', 'src/', ...inSrc]);
    expect((await project.call('read_directory', { path: 'src' })).tree).toEqual(inSrc);
    expect((await project.call('read_directory', { depth: 1 })).tree).toEqual(['.gitignore', 'src/']);
  });

  test('an ignored folder is listed when it is asked for by name', async () => {
    expect((await project.call('read_directory', { path: 'build' })).tree).toEqual(['build/out.py']);
  });

  test('list_directory shows everything, with types and sizes', async () => {
    expect((await project.call('list_directory', { path: 'src/build' })).entries).toEqual([
      { name: 'main.py', path: 'src/build/main.py', type: 'file', size: 3 },
    ]);
    expect((await project.call('list_directory')).entries.map(({ name }) => name)).toContain('node_modules');
    expect((await project.fail('list_directory', { path: 'a.log' })).message).toBe('a.log is not a folder.');
  });
});
