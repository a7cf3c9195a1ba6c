import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bylaw, createProject } from '../../../../test/support/project.ts';

const RULE = '- id: pure\n  in: core\n  forbid-import: web\n';
const CODE = { 'core/a.ts': "import '../web/page';\n", 'web/page.ts': '' };
const F = '```';
const BLOCK = `${F}bylaw\n${RULE}${F}\n`;
const record = (body, status = 'Accepted') => `# 1. Pure\n\n## Status\n\n${status}\n\n## Decision\n\n${body}`;
const ADR = 'docs/adr/0001-pure.md';
const review = (files) => createProject({ ...CODE, ...files }).call('review_project', { only: ['decisions'] });

test.each(['.bylaw/rules.yaml', '.bylaw/rules/backend/deep/r.yml'])('the rules of %s apply', async (path) => {
  expect((await review({ [path]: RULE })).violations).toMatchObject([{ rule: 'pure' }]);
});

test.each([
  [ADR, record(`!!! note\n\n${BLOCK.replace(/^(?=.)/gm, '    ')}`), /0001-pure.md:11: .*indented/],
  [ADR, record(`${F}python\nx = 1\n\n${BLOCK}`), /the fence on line 9 is never closed/],
  ['NOTES.md', BLOCK, /NOTES.md:1: .*takes no rules from this file/],
  ['.bylaw/rules/r.json', '[]', /r.json is not read/],
  ['.bylaw/rules/r.yaml', '- { id: r, in: [cor, web], forbid-text: x }', /"cor" .* never has. Did you mean "core"/],
  ['.bylaw/rules/r.yaml', '- { id: r, in: core, forbid-import: web/pgae }', /"web\/pgae"/],
  ['.bylaw/rules/r.yaml', '- id: r\n  forbid-import: lodash, web/**', /as a list/],
  ['api/.bylaw/rules/r.yaml', RULE, /api is a project of its own/],
])('what %s holds and is not applied is named: %#', async (path, text, warning) => {
  expect((await review({ [path]: text })).warnings).toEqual([expect.stringMatching(warning)]);
});

test('examples, packages, built folders and deleted paths cause no warning', async () => {
  const project = createProject({
    ...CODE,
    'old/a.ts': '',
    '.gitignore': 'dist/\n',
    'NOTES.md': `${F}\`markdown\n${BLOCK}${F}\`\n`,
    [ADR]: record(BLOCK),
    '.bylaw/rules/r.yaml':
      '- { id: r, in: [core, old, "**/*.jsx"], except: dist/**, forbid-import: [lodash/fp, "@scope/*", os.path] }',
  });
  project.commit();
  rmSync(project.path('old'), { recursive: true });
  project.commit();
  expect((await project.call('review_project')).warnings).toBeUndefined();
});

test('the config applies the rules of nested projects, to a change too', async () => {
  const project = createProject({
    '.bylaw/config.yaml': 'projects: [services/*]\n',
    'services/api/.bylaw/rules.yaml': RULE,
    'services/api/web/page.ts': '',
  });
  project.commit();
  project.write({ 'services/api/core/a.ts': CODE['core/a.ts'] });
  for (const options of [{}, { changed: true }, { paths: ['services/api/core'] }])
    expect((await project.call('review_project', options)).violations).toMatchObject([
      { file: 'services/api/core/a.ts', rule: 'pure' },
    ]);
});

test('a tracked file is reviewed though .gitignore matches it', async () => {
  const project = createProject({ ...CODE, '.bylaw/rules.yaml': RULE });
  project.commit();
  project.write({ '.gitignore': 'core/\n', 'core/untracked.ts': CODE['core/a.ts'] });
  expect((await project.call('review_project')).violations).toMatchObject([{ file: 'core/a.ts' }]);
});

test.each([
  [
    'a merge conflict in a record',
    { [ADR]: record(BLOCK, '<<<<<<< HEAD\nAccepted\n=======\nDeprecated\n>>>>>>> theirs') },
  ],
  [
    'a manifest that does not parse',
    { '.bylaw/rules.yaml': '- { id: r, forbid-dependency: moment }', 'package.json': '{"dependencies": {' },
  ],
])('%s is exit 2', (_what, files) => {
  expect(bylaw(['review', '--root', createProject({ ...CODE, ...files }).root]).status).toBe(2);
});

test('a governed file in another language is listed, and an import that leads nowhere is counted', async () => {
  expect(
    await review({
      '.bylaw/rules.yaml': RULE,
      'core/B.kt': 'import web.Page\n',
      'core/a.ts': "import './lost';\nimport 'react';\n",
    }),
  ).toMatchObject({
    skipped: [{ file: 'core/B.kt' }],
    unresolvedImports: [{ file: 'core/a.ts', line: 1, specifier: './lost' }],
    summary: expect.stringContaining('1 import leads to no file'),
  });
});

test.each([
  `# 1. Pure\n\n**Status**: Superseded by\n[ADR 2](0002-next.md)\n\n## Decision\n\n${BLOCK}`,
  record(BLOCK, 'Superseded by\n[ADR 2](0002-next.md)'),
])('a status that wraps before its link retires the record: %#', async (text) => {
  expect((await review({ [ADR]: text, 'docs/adr/0002-next.md': record('Anything goes.') })).violations).toEqual([]);
});
