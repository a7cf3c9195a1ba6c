import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { cyclicGroups, shortestCycle } from './cycles.ts';
import { loadImportGraph } from './graph.ts';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

async function edgesOf({ workspace }, path) {
  const edges = (await loadImportGraph({ workspace })).importsOf(path);
  return edges.map(
    ({ line, targets, specifier, typeOnly }) =>
      `${line} ${targets.join(' ') || `(${specifier})`}${typeOnly ? ' type' : ''}`,
  );
}

const edges = (path, lines, others) => edgesOf(createProject({ ...others, [path]: lines.join('\n') }), path);

describe('JavaScript and TypeScript', () => {
  test('every form of import counts, and text that looks like one does not', async () => {
    const code = [
      "import { a } from './a.js'; export { a };",
      "import type { B } from './b';",
      "export * from './c';",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the code under test
      "const d = await import('./d.mjs'), no = import(`./${a}`);",
      "import e = require('./e');",
      "const f = require('./f.json');",
      "type G = import('./b').B;",
      "export {} from './a';",
      "// import './a'",
      'const text = "require(\'./a\')";',
    ];
    expect(await edges('x.ts', code, empty('a.ts', 'b.tsx', 'c/index.ts', 'd.mts', 'e.js', 'f.json'))).toEqual([
      '1 a.ts',
      '2 b.tsx type',
      '3 c/index.ts',
      '4 d.mts',
      '5 e.js',
      '6 f.json',
      '7 b.tsx type',
      '8 a.ts',
    ]);
  });

  test('JSX in a .js file, and the scripts of a component', async () => {
    expect(await edges('x.js', ['const x = <p/>;', "import './a';"], empty('a.js'))).toEqual(['2 a.js']);
    const component = [
      "<template>import './b'</template>",
      '<script setup lang="ts">',
      "import './a'; let n: number;",
      '</script>',
    ];
    expect(await edges('x.vue', component, empty('a.ts', 'b.ts'))).toEqual(['3 a.ts']);
  });

  test('a triple-slash reference, and the customary alias that no tsconfig declares', async () => {
    const code = ['/// <reference path="a.d.ts" />', "import '@/b';"];
    expect(await edges('src/x.ts', code, empty('src/a.d.ts', 'src/b.js'))).toEqual(['1 src/a.d.ts type', '2 src/b.js']);
  });

  test('tsconfig paths, through extends and references, with a parent that is not installed', async () => {
    const files = {
      'base.json':
        '{"extends": "@tsconfig/node20", "compilerOptions": {"paths": {"@/*": ["./web/src/*"], "@/ui/*": ["./ui/*"]}}}',
      'web/tsconfig.json': '{"references": [{"path": "./tsconfig.app.json"}]}',
      'web/tsconfig.app.json': '\ufeff{ // comment\r\n"extends": "../base",}',
      ...empty('web/src/a.ts', 'ui/b.ts'),
    };
    expect(await edges('web/src/x.ts', ["import '@/a';", "import '@/ui/b';"], files)).toEqual([
      '1 web/src/a.ts',
      '2 ui/b.ts',
    ]);
  });

  test.each([
    { 'package.json': '{"workspaces": ["packages/*"]}' },
    { 'pnpm-workspace.yaml': 'packages:\n  - packages/*\n' },
  ])('workspaces lead to sources, though nothing is installed or built', async (root) => {
    const files = {
      ...root,
      'packages/db/package.json':
        '{"name": "@shop/db", "exports": {".": "./dist/index.js", "./q/*": {"import": "./dist/q/*.js"}}}',
      'packages/app/package.json': '{"name": "app", "imports": {"#log": "./log.ts"}}',
      'test/fixture/package.json': '{"name": "react"}',
      ...empty('packages/db/src/index.ts', 'packages/db/src/q/a.ts', 'packages/app/log.ts', 'test/fixture/index.js'),
    };
    const code = ["import '@shop/db';", "import '@shop/db/q/a';", "import '#log';", "import 'react';"];
    expect(await edges('packages/app/x.ts', code, files)).toEqual([
      '1 packages/db/src/index.ts',
      '2 packages/db/src/q/a.ts',
      '3 packages/app/log.ts',
      '4 (react)',
    ]);
  });

  test('a new file, a removed one and an edit of tsconfig show in the next request', async () => {
    const project = createProject({ 'src/x.ts': "import '~/a';", 'tsconfig.json': '{}', 'lib/a.js': '' });
    // Later, so that the listing is old enough to be kept.
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    expect(await edgesOf(project, 'src/x.ts')).toEqual(['1 (~/a)']);
    project.write({ 'tsconfig.json': '{"compilerOptions": {"paths": {"~/*": ["lib/*"]}}}' });
    expect(await edgesOf(project, 'src/x.ts')).toEqual(['1 lib/a.js']);
    await new Promise((done) => setTimeout(done, 20));
    project.write({ 'lib/a.ts': '' });
    expect(await edgesOf(project, 'src/x.ts')).toEqual(['1 lib/a.ts']);
    await new Promise((done) => setTimeout(done, 20));
    rmSync(project.path('lib/a.ts'));
    expect(await edgesOf(project, 'src/x.ts')).toEqual(['1 lib/a.js']);
    vi.restoreAllMocks();
  });

  test('a file that breaks the parser is skipped, and hides no other', async () => {
    const { workspace } = createProject({
      'deep.ts': `x = ${'['.repeat(200_000)}`,
      'wrong.ts': "const = ;\nimport './a';",
      'good.ts': "import './wrong';",
    });
    const graph = await loadImportGraph({ workspace });
    expect([...graph.skipped.keys()].sort()).toEqual(['deep.ts', 'wrong.ts']);
    expect(graph.importsOf('good.ts')).toHaveLength(1);
  });
});

describe('Python', () => {
  const code = [
    'import os, shop.web.views as v',
    'from . import money, NAME',
    'from ..web import (  # import nothing',
    '    views,',
    ')',
    '"""',
    'import shop.db',
    '"""',
    'if typing.TYPE_CHECKING:',
    '    from shop import \\',
    '        db',
    'else:',
    '    raise Error from cause',
    '    import logging; importlib.import_module("shop.db")',
    'import redis',
  ];
  const modules = ['web/views', 'domain/money', 'db', 'domain/logging', 'domain/redis'].map(
    (name) => `src/shop/${name}.py`,
  );

  test('packages in a src layout', async () => {
    const inits = ['', 'web/', 'domain/'].map((folder) => `src/shop/${folder}__init__.py`);
    expect(await edges('src/shop/domain/x.py', code, empty(...modules, ...inits))).toEqual([
      '1 (os)',
      '1 src/shop/web/views.py',
      '2 src/shop/domain/money.py',
      '2 src/shop/domain/__init__.py',
      '3 src/shop/web/views.py',
      '10 src/shop/db.py type',
      '14 (logging)',
      '15 (redis)',
      '14 src/shop/db.py',
    ]);
  });

  test('namespace packages, with CRLF', async () => {
    expect(
      await edges(
        'src/shop/domain/x.py',
        code.map((line) => `${line}\r`),
        empty(...modules),
      ),
    ).toEqual([
      '1 (os)',
      '1 src/shop/web/views.py',
      '2 src/shop/domain/money.py',
      '2 (.)',
      '3 src/shop/web/views.py',
      '10 src/shop/db.py type',
      '14 (logging)',
      '15 src/shop/domain/redis.py',
      '14 src/shop/db.py',
    ]);
  });

  test('long runs of spaces, dots and guards do not stall the scanner', async () => {
    const code = [
      `from${' '.repeat(500_000)}`,
      `from ${'.'.repeat(500_000)} import a`,
      'if TYPE_CHECKING: pass\n'.repeat(20_000),
    ];
    expect(await edges('x.py', code, {})).toHaveLength(1);
  });

  test('a script beside its helper, and another project of a monorepo', async () => {
    const files = empty('tools/helper.py', 'libs/pay/pyproject.toml', 'libs/pay/src/pay/__init__.py');
    expect(await edges('tools/x.py', ['import helper', 'from pay import charge'], files)).toEqual([
      '1 tools/helper.py',
      '2 libs/pay/src/pay/__init__.py',
    ]);
  });
});

test('C includes', async () => {
  const code = [
    '#include "a.h"',
    ' #  include <net/b.h>',
    '#include <time.h>',
    '/*',
    '#include "a.h"',
    '*/',
    '#include "../c.h"',
  ];
  expect(await edges('src/x.c', code, empty('src/a.h', 'other/a.h', 'include/net/b.h', 'util/time.h', 'c.h'))).toEqual([
    '1 src/a.h',
    '2 include/net/b.h',
    '3 (<time.h>)',
    '7 c.h',
  ]);
});

test('Go packages', async () => {
  const code = [
    'package x',
    'import (',
    '\t"fmt" // "no"',
    '\tstore "example.com/shop/db"',
    ')',
    'var s = "example.com/shop/db"',
  ];
  const files = { 'go.mod': 'module example.com/shop\n', ...empty('db/a.go', 'db/b.go', 'db/a_test.go') };
  expect(await edges('web/x.go', code, files)).toEqual(['3 (fmt)', '4 db/a.go db/b.go']);
});

test('Java classes, members and packages', async () => {
  const code = [
    'import com.shop.db.Repo;',
    'import static com.shop.db.Repo.Inner.MAX;',
    'import com.shop.db.*;',
    'import java.util.List; // import a.B;',
  ];
  const repo = 'src/main/java/com/shop/db/Repo.java';
  expect(await edges('src/main/java/com/shop/X.java', code, empty(repo))).toEqual([
    `1 ${repo}`,
    `2 ${repo}`,
    `3 ${repo}`,
    '4 (java.util.List)',
  ]);
});

test('groups and shortest cycles agree with all-pairs distances', () => {
  const node = fc.constantFrom(...'abcdefg');
  fc.assert(
    fc.property(fc.array(fc.tuple(node, node), { maxLength: 14 }), (pairs) => {
      const nodes = [...'abcdefg'];
      const successors = (file) => pairs.filter(([from, to]) => from === file && to !== file).map(([, to]) => to);
      const far = Object.fromEntries(
        nodes.flatMap((a) => nodes.map((b) => [a + b, successors(a).includes(b) ? 1 : Infinity])),
      );
      for (const k of nodes)
        for (const a of nodes) for (const b of nodes) far[a + b] = Math.min(far[a + b], far[a + k] + far[k + b]);

      const groups = cyclicGroups(nodes, successors);
      const expected = nodes
        .map((a) => nodes.filter((b) => far[a + b] + far[b + a] < Infinity).join(''))
        .filter(Boolean);
      expect(groups.map((group) => group.toSorted().join('')).sort()).toEqual([...new Set(expected)].sort());
      for (const group of groups) {
        const cycle = shortestCycle(group, group, successors);
        expect(cycle.length).toBe(Math.min(...group.map((a) => far[a + a])));
        expect(cycle.every((file, index) => successors(file).includes(cycle[(index + 1) % cycle.length]))).toBe(true);
      }
    }),
  );
});
