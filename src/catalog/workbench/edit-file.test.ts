import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const edit = (oldText, newText, more = {}) => ({ path: 'a.txt', edits: [{ oldText, newText }], ...more });

test('applies edits in order, and takes their text literally', async () => {
  const project = createProject({ 'a.txt': '😀 one\ntwo two\n' });
  const edits = [
    { oldText: 'one', newText: '$& 1' },
    { oldText: '1\n', newText: '$1\n' },
    { oldText: 'two', newText: '2', replaceAll: true },
  ];
  const { diff, hash } = await project.call('edit_file', { path: 'a.txt', edits });
  expect(await project.call('read_file', { path: 'a.txt' })).toMatchObject({ content: '😀 $& $1\n2 2\n', hash });
  expect(diff).toContain('-two two\n+😀 $& $1\n');
});

test('changes nothing when an edit matches nowhere or twice, and says where to look', async () => {
  const text = 'if ready:\n\tstart(engine)\naaa\nif ready:\n';
  const project = createProject({ 'a.txt': text });
  const failure = (oldText) =>
    project.fail('edit_file', {
      path: 'a.txt',
      edits: [
        { oldText: 'engine', newText: 'motor' },
        { oldText, newText: '' },
      ],
    });
  expect((await failure('if ready')).message).toContain('edit 2 matches 2 times in a.txt (lines 1, 4)');
  expect((await failure('aa')).details.matches).toBe(2);
  expect((await failure('    start(motor)')).suggestions[0]).toContain('Line 2 has it');
  expect((await failure('if ready:\nstart(moter)')).suggestions[0]).toContain('is line 2');
  expect((await project.fail('edit_file', edit('aaa', '', { ifMatch: 'old' }))).type).toBe('conflict');
  expect(
    await project.call('use_tool', { name: 'edit_file', arguments: edit('aaa', 'b', { dryRun: true }) }),
  ).toMatchObject({
    written: false,
    diff: expect.stringContaining('+b'),
  });
  expect(project.read('a.txt')).toBe(text);
});

test.each([
  ['CRLF and a BOM', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['mixed line endings', (text) => Buffer.from(text.replace('end\n', 'end\r\n'))],
])('keeps %s', async (_name, save) => {
  const project = createProject({ 'a.txt': save('café\none\ntwo\nend\n') });
  await project.call('edit_file', edit('one\ntwo', 'é\n1\n2'));
  expect(readFileSync(project.path('a.txt'))).toEqual(save('café\né\n1\n2\nend\n'));
});

test('keeps all of 20 concurrent edits', async () => {
  const numbers = Array.from({ length: 20 }, (_, index) => index);
  const project = createProject({ 'a.txt': numbers.map((number) => `<${number}>`).join('\n') });
  await Promise.all(numbers.map((number) => project.call('edit_file', edit(`<${number}>`, `[${number}]`))));
  expect(project.read('a.txt')).toBe(numbers.map((number) => `[${number}]`).join('\n'));
});

test('reports only the findings that it introduced, a broken decision among them', async () => {
  const project = createProject({
    'docs/adr/0001-use-httpx.md': record('1. Use httpx', { rules: '- id: no-requests\n  forbid-import: requests' }),
    'a.py': '# top\ntry:\n    print(1)\nexcept:\n    pass\n',
  });
  const { violations } = await project.call(
    'edit_file',
    edit('# top', 'import requests\n\nprint(requests)', { path: 'a.py' }),
  );
  expect(violations).toMatchObject([{ rule: 'no-requests', line: 1, decision: expect.stringContaining('adr://') }]);
});

test('does not put a mask in the place of a secret', async () => {
  const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
  const project = createProject({ 'a.txt': `token = "${token}"\n` });
  expect((await project.fail('edit_file', edit(token, '[REDACTED]'))).message).toContain('real secret');
});
