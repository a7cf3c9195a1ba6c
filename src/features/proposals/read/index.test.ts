import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { evaluateRules } from '../../rules/evaluate.ts';
import { tryExamples } from '../../rules/examples.ts';
import { draftRule } from '../../rules/rule.ts';
import { proposeRules } from '../propose.ts';

const SCRIPT = {
  'package.json': JSON.stringify({
    scripts: { dev: 'vite', 'test:smoke': 'vitest' },
    dependencies: { lodash: '4.0.0', zod: '4.0.0' },
    devDependencies: { vite: '6.0.0' },
  }),
  'pnpm-lock.yaml': '',
  'app.jsonc': '{}',
  'locales/en.json': '{}',
  'locales/fr.json': '{}',
  'src/cart.ts': 'export const total = 1;\n',
  'src/view.tsx': 'export const view = 1;\n',
  'src/cart.test.ts': "it('adds', () => {});\n",
  'src/edge/worker.ts': 'export const worker = 1;\n',
  'src/sdk/client.ts': 'export const client = 1;\n',
  'legacy/till.ts': 'export const till = 1;\n',
};
const PYTHON = {
  'pyproject.toml': '[project]\nname = "shop"\ndependencies = ["httpx"]\n',
  'shop/cart.py': 'TOTAL = 1\n',
  'tests/test_cart.py': 'def test_adds(): ...\n',
};

async function read(files, text) {
  const { workspace } = createProject({ ...files, 'AGENTS.md': `# Shop\n\n## Conventions\n\n${text}\n` });
  const { rules } = await proposeRules(workspace, { source: 'instructions' });
  return { workspace, rules: rules.map(({ rule }) => rule) };
}

/** Whether any rule flags a command, a message or a file. */
async function flags({ workspace, rules }, { command, message, ...file }) {
  if (file.path) {
    const onFiles = rules.filter((rule) => !rule['forbid-command'] && !rule['commit-message']);
    return (
      await tryExamples(
        onFiles.map((rule) => [rule, file]),
        workspace,
        {},
      )
    ).includes(true);
  }
  const scope = {
    workspace,
    files: [],
    ...(command ? { command: { line: command } } : { messages: [{ text: message }] }),
  };
  return (
    (
      await evaluateRules(
        rules.map((rule) => draftRule(rule)),
        scope,
      )
    ).findings.length > 0
  );
}

const ts = (text, path = 'src/new.ts') => ({ path, text });
const py = (text, path = 'shop/new.py') => ({ path, text });
const run = (command) => ({ command });
const commit = (message) => ({ message });

test.each([
  [SCRIPT, '- No `axios`.', ts("import 'axios';"), ts("// import 'axios';")],
  [SCRIPT, '- Never use `process.env`.', ts('pay(process.env.KEY);'), ts("pay('process.env');")],
  [SCRIPT, '- Do not use `lodash`: use `lodash/fp`.', ts("import 'lodash';"), ts("import 'lodash/fp';")],
  [
    SCRIPT,
    'Never:\n\n- use `any`\n- write **barrel\n  files**',
    ts("export * from './cart';", 'src/index.ts'),
    ts('export const a = 1;'),
  ],
  [SCRIPT, '| Avoid | Use |\n|---|---|\n| `Date.now()` | `clock()` |', ts('Date.now();'), ts('clock();')],
  [SCRIPT, '### Never use nested ternaries\n\nThey hide things.', ts('pay(a ? 1 : b ? 2 : 3);'), ts('pay(a ? 1 : 2);')],
  [SCRIPT, '- Use `console` only in `src/edge/`.', ts('console.log(1);'), ts('console.log(1);', 'src/edge/new.ts')],
  [SCRIPT, '- Never call `page.pause("forever")`.', ts("page.pause('forever');"), ts("page.pause('briefly');")],
  [SCRIPT, "- Never `import { z } from 'zod'`.", ts("import { z } from 'zod';"), ts("import * as z from 'zod';")],
  [
    SCRIPT,
    '- `src/edge/` must not import `legacy/`.',
    ts("import '../../legacy/till';", 'src/edge/a.ts'),
    ts("import '../legacy/till';"),
  ],
  [SCRIPT, '- Keep files under 10 lines.', ts('pay();\n'.repeat(11)), ts('pay();\n'.repeat(9))],
  [SCRIPT, '- Interfaces: PascalCase', ts('interface cart {}'), ts('interface Cart {}')],
  [SCRIPT, '- Use `app.jsonc`, not `.toml`.', ts('', 'app.toml'), ts('', 'other.toml')],
  [
    SCRIPT,
    '- Tests sit next to the code.\n- Keep tests beside their source.',
    ts('', 'src/__tests__/a.test.ts'),
    ts('', 'src/a.test.ts'),
  ],
  [
    SCRIPT,
    '- The client in `src/sdk/` is generated. Never edit it.',
    ts('', 'src/sdk/client.ts'),
    ts('', 'src/cart.ts'),
  ],
  [
    SCRIPT,
    '- Update both `locales/en.json` and `locales/fr.json`.',
    ts('{}', 'locales/en.json'),
    ts('', 'src/cart.ts'),
  ],
  [
    SCRIPT,
    '- Do not add new dependencies.',
    ts('{"dependencies":{"ky":"1"}}', 'package.json'),
    ts('{"dependencies":{"zod":"5"}}', 'package.json'),
  ],
  [SCRIPT, '- This repository uses pnpm 10.', run('npm install'), run('pnpm install')],
  [
    SCRIPT,
    '### Generated (do not edit)\n\n- `src/sdk/` — from the schema',
    ts('', 'src/sdk/client.ts'),
    ts('', 'src/cart.ts'),
  ],
  [SCRIPT, '- Never add or commit `notes/private/`.', ts('', 'notes/private/a.md'), ts('', 'notes/a.md')],
  [
    { 'src/lib.rs': 'fn a() {}' },
    '- Avoid `Rc<dyn ...>`.',
    ts('type A = Rc<dyn B>;', 'src/a.rs'),
    ts('// Rc<dyn B>', 'src/a.rs'),
  ],
  [SCRIPT, '- Never use `<marquee>`.', ts('const a = <marquee />;', 'src/a.tsx'), ts('const a = <p />;', 'src/a.tsx')],
  [SCRIPT, '- Never start the dev server.', run('pnpm run dev'), run('pnpm install')],
  [SCRIPT, '- Do not run smoke tests.', run('npm run test:smoke'), run('npm test')],
  [SCRIPT, '- Never run `git push --force`.', run('git push -f'), run('git push --force-with-lease')],
  [SCRIPT, '- Commit types: feat, fix, docs, chore', commit('build: pack it'), commit('chore: pack it')],
  [SCRIPT, '- Write commit subjects with no closing period.', commit('Round it.'), commit('Round it\n\nIt was off.')],
  [SCRIPT, '- Use conventional commits, lower-case.', commit('round it'), commit('fix: round it')],
  [
    PYTHON,
    '- Use `pathlib` instead of `os.path`.',
    py('from os import path\npath.join(a)'),
    py('import os\nos.getcwd()'),
  ],
  [
    PYTHON,
    '- Docstrings: NumPy style for public functions',
    py('def pay(): ...'),
    py('def test_a(): ...', 'tests/test_a.py'),
  ],
  [PYTHON, '- Write thorough type hints.', py('def pay(n): ...'), py('def pay(n: int) -> None: ...')],
  [PYTHON, '- Always pass `timeout=` to `httpx.get()`.', py('httpx.get(a)'), py('httpx.get(a, timeout=1)')],
  [PYTHON, '- Use `uv`, never plain `python`.', run('python a.py'), run('uv run python a.py')],
  [PYTHON, '- Use `uv`, never `pip`.', run('pip install a'), run('uv add a')],
  [SCRIPT, '- Never tag a release, comment on an issue, or open a PR.', run('gh pr create'), run('gh pr list')],
  [SCRIPT, '- Catch up by merging, never rebase/force-push.', run('git rebase main'), run('git merge main')],
  [SCRIPT, '- Try hard to avoid `eval()`.', ts('eval(a);'), ts('pay(a);')],
  [SCRIPT, '- Do not bypass signing with `--no-gpg-sign`.', run('git commit --no-gpg-sign'), run('git commit')],
  [SCRIPT, '- Check with `pnpm test`. Never pass `--bail`.', run('pnpm test --bail'), run('pnpm test')],
  [SCRIPT, '- Branch names: `kind/summary`', run('git checkout -b cart'), run('git checkout -b fix/cart')],
  [SCRIPT, '- Name a branch without a `bot/` prefix.', run('git switch -c bot/cart'), run('git switch -c cart')],
  [SCRIPT, '## Pull Requests\n\n- Do not open a draft PR.', run('gh pr create --draft'), run('gh pr create')],
  [SCRIPT, '### Forbidden commands\n\nThey lose work:\n\n- `git stash`', run('git stash'), run('git status')],
  [
    SCRIPT,
    '- Wrap a commit body at 20 characters.',
    commit(`Pay\n\n${'a '.repeat(12)}a`),
    commit('Pay\n\nIt was due.'),
  ],
  [SCRIPT, '- `src/edge/`: workers. Never import `zod`.', ts("import 'zod';", 'src/edge/a.ts'), ts("import 'zod';")],
  [SCRIPT, 'In `src/edge/`:\n\n- No `Date.now()`.', ts('Date.now();', 'src/edge/a.ts'), ts('Date.now();')],
  [SCRIPT, '- Use Mantine, never Radix UI.', ts("import '@radix-ui/react-menu';"), ts("import '@mantine/core';")],
  [SCRIPT, '- Never call `findByLabel`.', ts('screen.findByLabel(a);'), ts('screen.findByRole(a);')],
  [SCRIPT, '- `graceful-fs`, never `fs`.', ts("import 'fs';"), ts("import 'graceful-fs';")],
  [SCRIPT, '- Never modify `dist/`.', ts('', 'dist/a.js'), ts('', 'src/a.ts')],
  [SCRIPT, '- Line length: 20 characters', ts('pay(cart, total, tax, tip);'), ts('pay(cart);')],
  [
    SCRIPT,
    '- The only runtime dependencies are `zod` and `lodash`.',
    ts('{"dependencies":{"ky":"1"}}', 'package.json'),
    ts('{"dependencies":{"zod":"5"}}', 'package.json'),
  ],
  [
    { ...SCRIPT, 'src/jobs/mail.ts': '' },
    '- Suffix job classes with `Job`.',
    ts('class Mail {}', 'src/jobs/a.ts'),
    ts('class Mail {}'),
  ],
  [PYTHON, '- Python 3.12 with complete type hints', py('def pay(n): ...'), py('def pay(n: int) -> None: ...')],
  [PYTHON, '- Use `uv run` for Python commands and tests.', run('pytest'), run('uv run pytest')],
  [
    { 'a.go': 'package a' },
    '- Panics: never in production code',
    ts('package a\nfunc f() { panic(1) }', 'b.go'),
    ts('package a', 'b.go'),
  ],
  [{ ...SCRIPT, 'scripts/ship': '' }, '- `scripts/ship` - never use this', run('scripts/ship 1'), run('ls scripts')],
  [SCRIPT, '- Do not edit generated clients under `src/sdk/`.', ts('', 'src/sdk/client.ts'), ts('', 'src/cart.ts')],
  [
    SCRIPT,
    '- Imports go one way: `edge → sdk`.',
    ts("import '../edge/worker';", 'src/sdk/a.ts'),
    ts("import '../sdk/client';", 'src/edge/a.ts'),
  ],
  [
    SCRIPT,
    '- No `process.env` - except in tests',
    ts('pay(process.env.A);'),
    ts('pay(process.env.A);', 'src/a.test.ts'),
  ],
  [PYTHON, '- Use `a.nap()`, not `time.sleep()`; `a.now()`, not `time.time()`.', py('time.time()'), py('a.now()')],
  [SCRIPT, '- Do not use `--no-verify` to skip hooks.', run('git commit --no-verify'), run('git commit')],
  [SCRIPT, '- Always open PRs as drafts.', run('gh pr create'), run('gh pr create --draft')],
  [SCRIPT, '- Do not push until asked.', run('git push'), run('git status')],
  [SCRIPT, '- No `Date.now()` in specs.', ts('Date.now();', 'src/a.test.ts'), ts('Date.now();')],
  [SCRIPT, '- Use single quotes for strings.', ts('pay("a");'), ts('pay("it\'s");')],
  [SCRIPT, '- Never log tokens.', ts('log.info({ token });'), ts('log.info(token.length);')],
  [SCRIPT, '## Testing\n\n- Each feature must include tests.', ts('pay();'), ts('', 'README.md')],
  [PYTHON, '- Use `uv add <name>` to add dependencies.', run('pip install a'), run('uv add a')],
  [PYTHON, '- Never use Django fixtures.', py("class A:\n    fixtures = ['a']"), py('import django')],
  [
    PYTHON,
    '- Use Google-style docstrings.',
    py('def pay(n):\n    """Pay.\n\n    :param n: Sum.\n    """'),
    py('def pay(n): ...'),
  ],
  [PYTHON, '- Follow PEP 8 naming.', py('def PayCart(): ...'), py('a == None')],
  [SCRIPT, '- Open PRs against `next`, never `main`.', run('gh pr create --base main'), run('gh pr create -B next')],
  [SCRIPT, '- Forms: checked with Zod (not Yup).', ts("import 'yup';"), ts("import 'zod';")],
  [SCRIPT, '- Use `interface` for object shapes.', ts('type A = { b: 1 };'), ts('type A = 1 | 2;')],
  [SCRIPT, 'Format: tabs, no semicolons, double quotes.', ts("pay('a')"), ts('pay("a")')],
  [
    SCRIPT,
    '- Relative imports in `legacy/` use `.js` extensions.',
    ts("import './till';", 'legacy/a.ts'),
    ts("import './cart';"),
  ],
  [
    SCRIPT,
    '- No Claude attribution in commits.',
    commit('Pay\n\nGenerated with Claude'),
    commit('Pay\n\nGenerated by Codex'),
  ],
  [SCRIPT, '- TypeScript: never use `var`.', ts('var a = 1;'), ts('var a = 1;', 'build.mjs')],
  [SCRIPT, '- Enums not allowed', ts('enum A { B }'), ts('type A = 1;')],
  [SCRIPT, '- Use destructuring.', ts('const a = b.a;'), ts('const c = b.a;')],
  [SCRIPT, '- No dynamic imports.', ts("await import('a');"), ts("type A = typeof import('a');")],
  [SCRIPT, '- Commit your changes using conventional commits.', commit('round it'), commit('fix: round it')],
  [
    PYTHON,
    '- Use the `tmp_path` fixture, not `tempfile`.',
    py('import tempfile', 'tests/test_a.py'),
    py('import tempfile'),
  ],
  [SCRIPT, '- Use `useId`, not `React.useId`.', ts('React.useId();'), ts("import { useId } from 'react';\nuseId();")],
  [PYTHON, '- Never call `till.open()`.', py('def pay(till):\n    till.open()'), py('open(a)')],
  [PYTHON, '- Never instantiate `CardReader`.', py('CardReader(a)'), py('def pay(a: CardReader): ...')],
  [PYTHON, '- Go through `uv` — never invoke bare `python`.', run('python a.py'), run('uv run python a.py')],
  [
    { ...SCRIPT, ...PYTHON },
    '### Server (Python)\n\n- Keep files under 10 lines.',
    py('pay()\n'.repeat(11)),
    ts('pay();\n'.repeat(11)),
  ],
  [PYTHON, '- When committing, use conventional commits.', commit('round it'), commit('fix: round it')],
])('%# reads a sentence into a rule that flags a breach and passes its twin', async (files, text, breach, twin) => {
  const project = await read(files, text);
  expect([text, await flags(project, breach), await flags(project, twin)]).toEqual([text, true, false]);
});

test('what says less, or nothing that is sure, gives no rule', async () => {
  const sentences = [
    '`pnpm lint` does not run smoke tests.',
    'We might drop `lodash` one day.',
    'Should we avoid enums?',
    'Alternatively, use `npm` to install it.',
    'When you debug the till, use the inspector; no curl.',
    'Never use `sed` to read a file.',
    'Avoid `make` and `compute` in names.',
    'Keep docstrings short.',
    'No `open` or `name` props.',
    'Files that were deleted upstream in a rebase: use `git rm`, not `git add`.',
    'Never update snapshots (`.json`) by hand.',
    'Avoid `cmd.exe` for this path.',
    '`Total` — return type of a sum.',
    'The entry point is `cli.ts`, not `index.ts`.',
    'It runs in memory, no Docker needed.',
    'Fixtures are in `src/sdk/` and use named exports.',
    'The till is private — not published to npm.',
    'Assert against a budget, not magic numbers.',
    'Use `URL`, not `Url`.',
    'Tests use fakes alongside real clocks.',
    'Pass `quiet=True` to `log()` where a person reads it.',
    'Import from `fixtures.ts`, not `playwright`, when it is slow.',
    'PR titles follow Conventional Commits.',
    'Never `log.warn(error)` and continue.',
    'Prefer `React.useId` over `useId`.',
    'Do not mock in integration tests.',
    '`gone/`: adapters. Never import `zod`.',
    'Replace `<your_name>` with your name.',
    'Replace React hooks with plain functions.',
    'Do not polish nearby code, comments, or names.',
    'Keys are in `~/shop.env` (not committed).',
    'No `vite.config`.',
    'No mTLS.',
    'Never "unknown".',
    'Avoid `unknown` or `void` return types.',
    'Set `DEBUG=true` in `.env`.',
    '`Error` for custom errors',
    'Never commit drafts/notes.',
    'Do not use `report()` for expected errors.',
    'On Windows, use `log()` instead of `console.log`.',
    'Import the picture at the top of the file.',
  ];
  expect((await read(SCRIPT, sentences.map((text) => `- ${text}`).join('\n'))).rules).toEqual([]);
});

test('advice for a framework that the project lacks, or on a page about one topic, gives no rule', async () => {
  expect((await read(SCRIPT, '### Svelte\n\n- Use `class`, not `className`.')).rules).toEqual([]);
  const page = (text) => ({ ...SCRIPT, 'docs/testing.md': `# Testing\n\n- ${text}\n` });
  const cite = 'See [testing](docs/testing.md).';
  expect((await read(page('Use `clock.now()`, not `Date.now()`.'), cite)).rules).toEqual([]);
  expect((await read(page('Never use `Date.now()`.'), cite)).rules).toHaveLength(1);
});

test.each([
  '## Adding a carrier\n\n- Use `client()`, not `Date.now()`.',
  '## Naming\n\nExamples:\n\n- ❌ `doStuff()`',
  '## See also\n\n- Style guide - naming, nested ternaries, JSDoc',
  'Getters:\n\n- Must have JSDoc comments',
  '## Linting tools\n\n- typedoc: JSDoc style',
  '## Releasing\n\n- Update the changelog.',
])('steps, samples and lists of documents give no rule: %j', async (text) => {
  expect((await read(SCRIPT, text)).rules).toEqual([]);
});

test('a page about tests speaks of tests alone', async () => {
  const project = await read(
    { ...SCRIPT, 'docs/testing.md': '- Never use `Date.now()`.' },
    'See [it](docs/testing.md).',
  );
  const uses = (path) => flags(project, ts('Date.now();', path));
  expect([await uses('src/a.test.ts'), await uses('src/a.ts')]).toEqual([true, false]);
});

test('an exception in another clause makes advice, and the generated file is the one to protect', async () => {
  const text = [
    '- Never use `var`; it is permitted only in a polyfill.',
    '- Texts live in `locales/en.json`; `locales/fr.json` is generated from it (do not edit by hand).',
  ];
  expect((await read(SCRIPT, text.join('\n'))).rules).toMatchObject([
    { id: 'no-var', severity: 'nice-to-have' },
    { 'forbid-change': 'locales/fr.json' },
  ]);
});

test("conventional commits may have the team's own types", async () => {
  const project = await read(
    SCRIPT,
    '- Use conventional commits.\n- A commit that closes a hole starts with `security:`.',
  );
  expect([await flags(project, commit('security: escape it')), await flags(project, commit('escape it'))]).toEqual([
    false,
    true,
  ]);
});

test('what one folder does not use is not banned elsewhere', async () => {
  const project = await read(SCRIPT, '- `legacy/` does not use `vite`.');
  expect(await flags(project, ts("import 'vite';"))).toBe(false);
});

test('a hedge makes advice, and a proposal cites its sentence and has examples', async () => {
  const { rules } = await read(SCRIPT, '- Prefer named exports.\n- Never use `var`.');
  expect(rules).toMatchObject([
    {
      id: 'no-default-exports',
      severity: 'nice-to-have',
      source: { path: 'AGENTS.md', quote: 'Prefer named exports.' },
    },
    { id: 'no-var', examples: { bad: [expect.any(String)], good: [expect.any(String)] } },
  ]);
  expect(rules[1].severity).toBeUndefined();
});

test('what a framework demands is exempt', async () => {
  const project = await read(SCRIPT, '- No default exports.');
  const exported = (path) => flags(project, ts('export default 1;', path));
  const paths = ['src/a.ts', 'src/pages/a.tsx', 'src/app/shop/page.tsx', 'src/a.stories.tsx', 'vite.config.ts'];
  expect(await Promise.all(paths.map(exported))).toEqual([true, false, false, false, false]);
});

test('a rule that is wider than its sentence stands only if the code keeps it', async () => {
  const text = '- Do not use `Object.freeze` for constants.';
  expect((await read(SCRIPT, text)).rules).toMatchObject([{ 'forbid-api': 'Object.freeze', severity: 'nice-to-have' }]);
  expect((await read({ ...SCRIPT, 'src/a.ts': 'Object.freeze(cart);' }, text)).rules).toEqual([]);
});

test('a ban below a heading on one topic is about that topic, if much code breaks it', async () => {
  const uses = Object.fromEntries([1, 2, 3, 4].map((n) => [`src/${n}.ts`, 'Date.now();']));
  const below = async (heading, files) =>
    (await read({ ...SCRIPT, ...files }, `## ${heading}\n\n- No `.concat('`Date.now()`.'))).rules;
  expect(await below('Replays', uses)).toEqual([]);
  expect(await below('Replays', {})).toHaveLength(1);
  expect(await below('Code style', uses)).toHaveLength(1);
});

test('a first look at a large project counts a slow rule in a sample, and says so', async () => {
  const files = Array.from({ length: 700 }, (_, n) => [`src/f${n}.ts`, `enum A${n} { B }\nDate.now();\n`]);
  const project = createProject({
    ...Object.fromEntries(files),
    'AGENTS.md': '- No enums.\n- Never use `Date.now()`.\n',
  });
  const { rules } = await project.call('generate_rules', { source: 'instructions' });
  expect(rules.map(({ violations, sample }) => [violations, sample])).toEqual([
    [234, { files: 234, of: 700 }],
    [700, undefined],
  ]);
});

test("a rule that flags the team's own good example has misread its sentence", async () => {
  const text = '- Never use `Date.now()`.\n\n```ts\n// Good\nconst at = clock(Date.now());\n```';
  expect((await read(SCRIPT, text)).rules).toEqual([]);
});
