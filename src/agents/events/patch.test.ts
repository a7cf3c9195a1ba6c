import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readPatch } from './patch.ts';

const TEXT = 'def a():\n    return 1\n\ndef b():\n    return 1\n';
const read = (body) => readPatch(`*** Begin Patch\n${body}\n*** End Patch\n`, '/project');

test.each([
  ['the first match', '@@\n-    return 1\n+    return 2', TEXT.replace('1', '2')],
  ['the match below an anchor', '@@ def b():\n-    return 1\n+    return 2', TEXT.replace(/1\n$/, '2\n')],
  ['the match at the end', '-    return 1\n+    return 2\n*** End of File', TEXT.replace(/1\n$/, '2\n')],
  [
    'two hunks in order',
    '@@\n-    return 1\n+    return 2\n@@\n-    return 1\n+    return 3',
    TEXT.replace('1', '2').replace('1', '3'),
  ],
  [
    'an empty line of context with no space',
    '@@\n     return 1\n\n+# b\n def b():',
    TEXT.replace('def b', '# b\ndef b'),
  ],
  ['wrong spaces', '@@\n-def a():  \n+def c():', TEXT.replace('a()', 'c()')],
  ['lines alone, at the end', '@@\n+x = 1', `${TEXT}x = 1\n`],
])('a patch changes %s, and can be undone', (_name, hunks, expected) => {
  const [edit] = read(`*** Update File: a.py\n${hunks}`.replaceAll('\n', '\r\n'));
  expect(edit.after(TEXT.replaceAll('\n', '\r\n'))).toBe(expected);
  expect(edit.before(expected).replaceAll('  \n', '\n')).toBe(TEXT);
});

test('a patch adds, moves and deletes, and gives no text where it does not fit', () => {
  const edits = read(
    '*** Add File: new.py\n+@@ x\n+*** y\n*** Update File: a.py\n*** Move to: b.py\n*** Delete File: c.py\n*** Update File: d.py\n@@\n-gone',
  );
  expect(edits.map(({ file, from, after }) => [file, from, after(TEXT)])).toEqual([
    [resolve('/project/new.py'), undefined, '@@ x\n*** y\n'],
    [resolve('/project/b.py'), resolve('/project/a.py'), TEXT],
    [resolve('/project/c.py'), undefined, null],
    [resolve('/project/d.py'), undefined, undefined],
  ]);
});
