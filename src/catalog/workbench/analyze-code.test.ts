import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const project = createProject({
  'shop/__init__.py': '',
  'shop/money.py': '',
  'shop/cart.py':
    'import os\nfrom . import money\n\nclass Cart:\n    def total(self, items):\n        for item in items:\n            if item and os:\n                return 1\n',
  'app.py': '\nfrom shop.cart import Cart\n',
  'notes.txt': 'text',
});

test('outlines a file, with what it imports and what imports it', async () => {
  expect(await project.call('analyze_code', { path: 'shop/cart.py' })).toMatchObject({
    symbols: [
      { name: 'Cart', kind: 'class', line: 4, endLine: 8 },
      { name: 'Cart.total', kind: 'method', line: 5 },
    ],
    functions: [{ name: 'total', parameters: ['items'], complexity: 4, nesting: 2 }],
    imports: [
      { specifier: 'os', targets: [] },
      { line: 2, targets: ['shop/money.py'] },
    ],
    importers: [{ file: 'app.py', line: 2 }],
  });
});

test('outlines pasted code', async () => {
  const code = '#include <stdio.h>\nint sign(int n) { return n < 0 ? -1 : 1; }\n';
  expect(await project.call('analyze_code', { code })).toMatchObject({
    language: 'c',
    functions: [{ name: 'sign', complexity: 2 }],
    imports: [{ specifier: '<stdio.h>' }],
  });
});

test('says what it cannot analyse', async () => {
  expect((await project.fail('analyze_code', { path: 'notes.txt' })).message).toBe('Bylaw cannot analyse notes.txt.');
  expect((await project.fail('analyze_code')).suggestions).toEqual(['Give a path, or code.']);
});
