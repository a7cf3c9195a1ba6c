import { describe, expect, test } from 'vitest';
import {
  brokenAt,
  checkProject,
  issuesOf,
  places,
  projectWithRule,
  RULE_FILE,
} from '../../../../test/support/rules.ts';
import { unsavedFile } from '../../../core/scope.ts';
import { checkRules } from '../check.ts';
import { forbiddenImports } from './forbid-import.ts';
import { cycleBreaches } from './no-cycles.ts';

describe('forbid-import', () => {
  test.each([
    ['src/web/**', 'ts', "import '../web/page';", true],
    ['src/web', 'ts', "import '../web/not-written-yet';", true],
    ['src/web/page', 'ts', "import '../web/page.js';", true],
    ['src/web', 'ts', "import '../webhooks/page';", false],
    [['src/**', '!src/web'], 'ts', "import '../web/page';", false],
    ['lodash', 'ts', "import 'lodash/fp';", true],
    ['lodash', 'ts', "import 'lodash-es'; import './lodash';", false],
    ['@aws-sdk/*', 'js', "require('@aws-sdk/client-s3/x');", true],
    ['fs', 'ts', "import 'node:fs/promises';", true],
    ['node:fs', 'ts', "import 'fs';", true],
    ['sqlalchemy', 'py', 'from sqlalchemy.orm import a, b', true],
    ['SQLAlchemy', 'py', 'import sqlalchemy', true],
    ['PyYAML', 'py', 'import yaml', true],
    ['sqlalchemy', 'py', 'import sqlalchemy_utils\nfrom .sqlalchemy import a', false],
    ['google.cloud.storage', 'py', 'from google.cloud import storage', true],
    ['src.web.views', 'py', 'from ..web import views', true],
    ['src/web/**', 'py', 'from web.views import index', true],
    ['src/web/**', 'py', 'from web.later import index', true],
    ['javax.persistence', 'java', 'import javax.persistence.*;', true],
    ['database/sql', 'go', 'import "database/sql"', true],
    ['stdio.h', 'c', '#include <stdio.h>', true],
  ])('%s in a .%s file with %s: %s', async (forbidden, extension, code, isBroken) => {
    const path = `src/domain/x.${extension}`;
    const files = { [path]: code, 'src/web/page.ts': '', 'src/web/views.py': '' };
    expect(await brokenAt({ in: 'src/domain', 'forbid-import': forbidden }, files)).toEqual(
      isBroken ? [`${path}:1`] : [],
    );
  });

  test('except, type-only imports, and a folder with brackets', async () => {
    const files = {
      'app/(shop)/a.ts': "import type { A } from 'pg';\nimport 'pg';",
      'app/(shop)/old/b.ts': "import 'pg';",
    };
    const rule = { in: 'app/(shop)/**', except: '**/old/**', 'forbid-import': 'pg' };
    expect(await brokenAt(rule, files)).toEqual(['app/(shop)/a.ts:1', 'app/(shop)/a.ts:2']);
    expect(await brokenAt({ ...rule, typeImports: 'ignore' }, files)).toEqual(['app/(shop)/a.ts:2']);
  });

  test("a rule for every file leaves the forbidden folder's own imports alone", async () => {
    const files = { 'old/a.py': 'from . import b', 'old/b.py': '', 'new.py': 'import old.a' };
    expect(await brokenAt({ 'forbid-import': 'old/**' }, files)).toEqual(['new.py:1']);
  });

  test('transitive shows the shortest chain, at the import that starts it', async () => {
    const files = {
      'core/a.ts': "import '../back';\nimport '../b';",
      'back.ts': "import './core/a';",
      'b.ts': "import './c';",
      'c.ts': "import 'pg';",
    };
    expect(await issuesOf({ in: 'core', 'forbid-import': 'pg' }, files)).toEqual([]);
    const { findings } = await checkProject(
      projectWithRule({ in: 'core', 'forbid-import': 'pg', transitive: true }, files),
    );
    expect(findings).toMatchObject([{ line: 2, issue: 'Reaches the forbidden pg: core/a.ts -> b.ts -> c.ts -> pg.' }]);
  });
});

test('layers allow imports down and within a layer', async () => {
  const files = {
    'web/a.ts': "import '../db/c'; import '../cli/b';",
    'cli/b.ts': '',
    'db/c.ts': "import '../free';\nimport '../cli/b';",
    'free.ts': "import './web/a';",
  };
  expect(await issuesOf({ layers: [['web', 'cli'], 'db/'] }, files)).toEqual([
    'Imports ../cli/b (cli/b.ts), but cli is a layer above db/.',
  ]);
});

test.each([['f/*'], ['f/*/**'], [['f/a', 'f/b']], [['f/a/**', 'f/b/**']], [['f/*', '!f/shared']]])(
  'independent: %s',
  async (independent) => {
    const files = {
      'f/a/x.ts': "import './deep/y'; import '../index';\nimport '../b';",
      'f/a/deep/y.ts': '',
      'f/b/index.ts': '',
      'f/index.ts': "import './a/x';",
    };
    expect(await brokenAt({ independent }, files)).toEqual(['f/a/x.ts:2']);
  },
);

test('a layer or part that does not exist is stale, with the likely folder', async () => {
  const files = { 'src/web/a.ts': '', 'src/domain/b.ts': '' };
  for (const rule of [{ layers: ['src/web', 'src/domian/**'] }, { independent: ['src/web', 'src/domian/**'] }]) {
    const { findings } = await checkProject(projectWithRule(rule, files));
    expect(findings).toMatchObject([{ file: RULE_FILE, recommendation: expect.stringContaining('"src/domain/**"') }]);
  }
});

describe('no-cycles', () => {
  test('gives one finding for each group, with a shortest cycle', async () => {
    const files = {
      'a.py': 'import b',
      'b.py': 'import c',
      'c.py': 'import a, b',
      'x.py': 'import y, a',
      'y.py': 'import x',
      'p/__init__.py': 'from . import N',
    };
    expect(await issuesOf({ 'no-cycles': true }, files)).toEqual([
      'Import cycle: b.py -> c.py -> b.py. It is the shortest among 3 files that import each other.',
      'Import cycle: x.py -> y.py -> x.py.',
    ]);
  });

  test('sees a cycle that an unsaved, new file closes', async () => {
    const { workspace } = projectWithRule({ 'no-cycles': true }, { 'a.ts': "import './new';" });
    const unsaved = new Map([['new.ts', unsavedFile('new.ts', "\nimport './a';")]]);
    expect(places(await checkRules({ workspace, files: ['new.ts'], unsaved }))).toEqual(['new.ts:2']);
  });
});

test('a chain of 20,000 imports overflows no stack, and its message stays short', () => {
  const files = Array.from({ length: 20_000 }, (_, index) => `${index}.ts`);
  const importsOf = (from) => {
    const next = files[Number.parseInt(from, 10) + 1];
    return [{ from, specifier: 'next', targets: [next ?? '0.ts'], modules: next ? [] : ['pg'] }];
  };
  const [cycle, ...others] = cycleBreaches({}, files, importsOf);
  expect(others).toEqual([]);
  expect(cycle.issue).toMatch(/^Import cycle: 0\.ts -> .{50,150}\(19,988 more files\) -> 0\.ts\.$/);
  expect(forbiddenImports('pg', { transitive: true }, files, importsOf)).toHaveLength(20_000);
});
