import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { reviewProject } from './review-project.ts';

const review = (project, options = {}, control = {}) => reviewProject(project.workspace, options, control);
const found = async (project, options) =>
  (await review(project, options)).violations.map(({ file, rule }) => `${file} ${rule}`);
const record = (status, rule) =>
  `# 1. Rule\n\n## Status\n\n${status}\n\n## Decision\n\n\`\`\`bylaw\n- ${rule}\n\`\`\`\n`;
const tsconfig = (folder) => JSON.stringify({ compilerOptions: { paths: { '@x/*': [`./${folder}/*`] } } });

const START = {
  '.bylaw/rules/all.yaml': `- { id: pure, in: core, forbid-import: web, transitive: true }
- { id: acyclic, no-cycles: true }
- { id: licence, require-file: LICENSE }
- { id: zod, require-dependency: zod }
- { id: layers, layers: [web, util] }
`,
  'docs/adr/0001-rule.md': record('Proposed', '{ id: no-legacy, in: util, forbid-text: legacy }'),
  LICENSE: 'MIT\n',
  'package.json': '{"dependencies": {"zod": "4"}}',
  'tsconfig.json': tsconfig('util'),
  'core/a.ts': "import '../util/a';\n",
  'core/b.ts': "import '@x/b';\n",
  'util/a.ts': 'export const legacy = 1;\n',
  'util/b.ts': "import './a';\n",
  'web/a.ts': "import '../core/a';\n",
  'web/b.ts': 'export {};\n',
  'mail.py': 'def send() -> None: ...\n',
  'shop.py': 'from mail import send\n\n\nasync def buy() -> None:\n    send()\n',
};

function committed(files = START) {
  const project = createProject(files);
  project.commit();
  return project;
}

function move(project, from, to) {
  if (!existsSync(project.path(from)) || existsSync(project.path(to))) return;
  mkdirSync(dirname(project.path(to)), { recursive: true });
  renameSync(project.path(from), project.path(to));
}

const remove = (path) => (project) => rmSync(project.path(path), { force: true, recursive: true });
const write = (path, text) => (project) => project.write({ [path]: text });

describe('a review of changes reports, in a file that it did not touch,', () => {
  test.each([
    ['a deleted required file', remove('LICENSE'), ['.bylaw/rules/all.yaml licence']],
    ['a deleted manifest', remove('package.json'), ['.bylaw/rules/all.yaml zod']],
    ['a renamed governed folder', (project) => move(project, 'core', 'kernel'), ['.bylaw/rules/all.yaml pure']],
    [
      'a chain through a changed helper',
      write('util/b.ts', "import '../web/b';\n"),
      ['core/b.ts pure', 'util/b.ts layers'],
    ],
    ['a changed alias', write('tsconfig.json', tsconfig('web')), ['core/b.ts pure']],
    [
      'a record that is accepted',
      write('docs/adr/0001-rule.md', START['docs/adr/0001-rule.md'].replace('Proposed', 'Accepted')),
      ['util/a.ts no-legacy'],
    ],
    [
      'a function that became a coroutine',
      write('mail.py', 'async def send() -> None: ...\n'),
      ['shop.py coroutine-never-awaited'],
    ],
    ['nothing that was there before', write('web/c.ts', 'export {};\n'), []],
  ])('%s', async (_what, change, expected) => {
    const project = committed();
    change(project);
    expect(await found(project, { changed: true })).toEqual(expected);
    project.git('add', '--all');
    expect(await found(project, { staged: true })).toEqual(expected);
  });
});

test('whatever a whole review gains, a review of the change reports, and nothing that a whole review lacks', async () => {
  const script = fc
    .tuple(fc.constantFrom('core', 'util', 'web'), fc.constantFrom('a', 'b', 'c'))
    .map((parts) => parts.join('/'));
  const anyPath = fc.oneof(
    fc.constantFrom(...Object.keys(START), 'core', 'web'),
    script.map((name) => `${name}.ts`),
  );
  const edit = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(script, fc.uniqueArray(script, { maxLength: 2 }))
        .map(([name, targets]) => [
          'write',
          `${name}.ts`,
          targets.map((target) => `import '../${target}';\n`).join(''),
        ]),
    },
    fc.tuple(fc.constant('remove'), anyPath),
    fc.tuple(
      fc.constant('move'),
      script.map((name) => `${name}.ts`),
      script.map((name) => `${name}.ts`),
    ),
    fc.constantFrom(
      ['move', 'core', 'kernel'],
      ['write', 'tsconfig.json', tsconfig('web')],
      ['write', 'mail.py', 'async def send() -> None: ...\n'],
      ['write', '.bylaw/config.yaml', 'exclude: [util]\n'],
      ['remove', '.bylaw/config.yaml'],
      ['remove', '.bylaw/baseline.json'],
      ['write', 'docs/adr/0001-rule.md', record('Accepted', '{ id: no-legacy, in: util, forbid-text: legacy }')],
    ),
  );
  const apply = (project, edits) => {
    for (const [verb, path, more] of edits) {
      if (verb === 'move') move(project, path, more);
      else (verb === 'write' ? write(path, more) : remove(path))(project);
    }
  };
  const name = ({ file, rule, severity }) => `${file} ${rule} ${severity}`;
  let gainedElsewhere = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(edit, { maxLength: 4 }),
      fc.boolean(),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (history, hasBaseline, change) => {
        const project = createProject(START);
        apply(project, history);
        if (hasBaseline) await review(project, { updateBaseline: true });
        project.commit();
        const before = (await review(project)).violations.map(name);
        apply(project, change);
        project.commit();
        const after = (await review(project)).violations;
        const reported = (await review(project, { since: 'HEAD~1' })).violations;
        const gained = after.filter((finding) => !before.includes(name(finding)));
        expect(reported).toEqual(expect.arrayContaining(gained));
        expect(after).toEqual(expect.arrayContaining(reported));
        const touched = project.git('diff', '--name-only', 'HEAD~1');
        gainedElsewhere += gained.filter(({ file }) => !touched.includes(file)).length;
      },
    ),
    { seed: 22, numRuns: Number(process.env.BYLAW_TEST_CHANGE_RUNS ?? 40) },
  );
  expect(gainedElsewhere).toBeGreaterThan(5);
}, 600_000);

test('--staged judges by the staged rules, config and baseline', async () => {
  const project = committed();
  project.write({ 'core/c.ts': "import '../web/b';\n" });
  project.git('add', '.');
  await review(project, { updateBaseline: true });
  project.write({
    '.bylaw/config.yaml': 'exclude: [core]\n',
    '.bylaw/rules/all.yaml': '[]\n',
    '.bylaw/rules/new.yaml': '- { id: none, forbid-file: core }\n',
  });
  const warnings = [];
  expect(await review(project, { staged: true }, { warn: (text) => warnings.push(text) })).toMatchObject({
    violations: [{ file: 'core/c.ts', rule: 'pure' }],
    suppressions: [],
  });
  expect(warnings).toEqual([expect.stringContaining('not staged')]);
});

test('without a merge base it says how to fetch one, and git’s own reason is passed on', () => {
  const project = committed();
  project.git('switch', '--quiet', '--create', 'feature');
  project.commit('Feature');
  const clone = createProject();
  clone.git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${project.root}`, '.');
  expect(clone.run(['review', '--since', 'origin/main'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git fetch --unshallow'),
  });
  expect(project.run(['review', '--since', 'main'], { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/dubious ownership[\s\S]*safe\.directory/),
  });
});

test.each([
  ['empties the rule file', write('.bylaw/rules/all.yaml', '')],
  ['deletes a raised level', remove('.bylaw/config.yaml')],
  ['deletes a secret pattern', remove('.bylaw/secrets.yaml')],
])('--fail-on-suppressions fails a change that %s', (_what, change) => {
  const project = committed({
    ...START,
    '.bylaw/config.yaml': 'rules: { unused-import: critical }\n',
    '.bylaw/secrets.yaml': 'version: 1\npatterns: [{ name: acme, pattern: ACME-\\d+ }]\n',
  });
  const run = (...flags) => project.run(['review', '--changed', '--only=secrets', ...flags]).status;
  expect(run('--fail-on-suppressions')).toBe(0);
  change(project);
  expect([run(), run('--fail-on-suppressions')]).toEqual([0, 1]);
});
