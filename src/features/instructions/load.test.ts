import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { setVariables } from '../../../test/support/model.ts';
import { createProject } from '../../../test/support/project.ts';

const SAID = '- Never swallow an error.\n';
const headed = (fields) => `---\n${fields}\n---\n${SAID}`;
const CODE = { 'web/cart.ts': '', 'api/cart.py': '' };

/** Each statement, as its file and its scope. */
async function placesIn(project) {
  const { statements } = await project.json('adr://statements');
  return statements.map(({ path, scope }) => `${path} ${scope.join(' ')}`);
}

test.each([
  ['AGENTS.md', SAID, '**'],
  ['api/AGENTS.md', SAID, 'api/**'],
  ['api/CLAUDE.md', SAID, 'api/**'],
  ['.claude/CLAUDE.md', SAID, '**'],
  ['GEMINI.md', SAID, '**'],
  ['.claude/rules/a/errors.md', headed('paths:\n  - "api/**/*.py"\n  - web/**'), 'api/**/*.py web/**'],
  ['.cursor/rules/errors.mdc', headed('description: Errors: how\nglobs: *.ts,*.tsx'), '**/*.ts **/*.tsx'],
  ['.cursor/rules/errors.mdc', headed('globs: ["web/*.{ts,tsx}"]'), 'web/*.{ts,tsx}'],
  ['.cursor/rules/errors.mdc', headed('globs: *.ts\nalwaysApply: true'), '**'],
  ['.cursor/rules/errors.mdc', headed('globs:\nalwaysApply: false'), '**'],
  ['web/.cursor/rules/errors.mdc', headed('globs: *.ts'), 'web/**/*.ts'],
  ['.cursorrules', SAID, '**'],
  ['.github/copilot-instructions.md', SAID, '**'],
  ['.github/instructions/errors.instructions.md', headed("applyTo: 'api/**,web/**'"), 'api/** web/**'],
  ['.kiro/steering/errors.md', headed('inclusion: fileMatch\nfileMatchPattern: "web/**"'), 'web/**'],
  ['.windsurf/rules/errors.md', headed('trigger: glob\nglobs: api/**'), 'api/**'],
  ['.clinerules', SAID, '**'],
  ['.clinerules/errors.md', SAID, '**'],
  ['.ruler/errors.md', SAID, '**'],
  ['.rulesync/rules/errors.md', headed('globs: ["api/**"]'), 'api/**'],
  ['CONTRIBUTING.md', SAID, '**'],
  ['.github/CONTRIBUTING.md', SAID, '**'],
  ['docs/contributing.rst', 'Errors\n======\n\nNever swallow an error.\n', '**'],
])('%s is read from %j, for %s', async (path, text, scope) => {
  expect(await placesIn(createProject({ ...CODE, [path]: text }))).toEqual([`${path} ${scope}`]);
});

test.each(['README.md', 'docs/agents.md', 'tests/fixtures/a/AGENTS.md', 'vendor/lib/CLAUDE.md', 'other/AGENTS.md'])(
  '%s instructs nobody here',
  async (path) => {
    expect(await placesIn(createProject({ [path]: SAID, 'other/.bylaw/config.yaml': 'version: 1\n' }))).toEqual([]);
  },
);

test.each([
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file with %s reads as a clean one', async (_name, save) => {
  const read = async (content) =>
    (await createProject({ '.cursor/rules/a.mdc': content }).json('adr://statements')).statements;
  const clean = await read(headed('globs: *.ts'));
  expect(clean).toMatchObject([{ line: 4, text: 'Never swallow an error.', scope: ['**/*.ts'] }]);
  expect(await read(save(headed('globs: *.ts')))).toEqual(clean);
});

describe('cited documents', () => {
  test('an import is followed, also in a cycle, and a link only to a document of standards', async () => {
    const project = createProject({
      'CLAUDE.md': '@notes/a.md\n\nSee [style](docs/style-guide.md), [plans](docs/plans.md) and `@notes/c.md`.\n',
      'notes/a.md': '@b.md\n\n- Never log a password.\n',
      'notes/b.md': '@a.md @../CLAUDE.md\n\n- Never log a token.\n',
      'notes/c.md': '- Never log a cookie.\n',
      'docs/style-guide.md': SAID,
      'docs/plans.md': '- Never ship on Fridays.\n',
    });
    expect((await placesIn(project)).filter((place) => !place.startsWith('CLAUDE')).sort()).toEqual([
      'docs/style-guide.md **',
      'notes/a.md **',
      'notes/b.md **',
    ]);
  });

  test('one holds wherever a file that cites it does', async () => {
    const cites = '@../docs/style.md\n';
    const project = createProject({ 'api/AGENTS.md': cites, 'web/AGENTS.md': cites, 'docs/style.md': SAID });
    expect(await placesIn(project)).toEqual(['docs/style.md api/** web/**']);
  });

  test('a retired record stays retired', async () => {
    const old = record('Old', { status: 'Rejected', decision: SAID, rules: '- { id: old, forbid-import: redis }' });
    const project = createProject({
      'AGENTS.md': '@adr/0001-old.md\n',
      'adr/0001-old.md': old,
      'a.py': 'import redis\n',
    });
    expect(await placesIn(project)).toEqual([]);
    expect(project.run(['review', '--only', 'decisions']).status).toBe(0);
  });
});

test.skipIf(process.platform === 'win32')('a link and a generated copy count once', async () => {
  const project = createProject({
    '.ruler/base.md': SAID,
    'AGENTS.md': `<!-- Source: .ruler/base.md -->\n\n${SAID}`,
    'api/AGENTS.md': SAID,
  });
  symlinkSync('AGENTS.md', project.path('CLAUDE.md'));
  expect(await placesIn(project)).toEqual(['.ruler/base.md **']);
});

test('the config adds files, and names a glob that finds none', async () => {
  const project = createProject({
    '.bylaw/config.yaml': 'instructions: [handbook/*.md, gone.md]\nexclude: [handbook, "**/*.md", legacy]\n',
    'handbook/errors.md': SAID,
    'AGENTS.md': '- Never log a password.\n',
    'legacy/AGENTS.md': '- Never log a token.\n',
  });
  expect(await placesIn(project)).toEqual(['AGENTS.md **', 'handbook/errors.md **']);
  expect(project.run(['rules', 'coverage']).stderr).toContain('No file matches gone.md');
});

test('a file that cannot be read is named, and the others are read', () => {
  setVariables({ BYLAW_MAX_FILE_BYTES: '1000', BYLAW_MAX_READ_BYTES: '1000' });
  const project = createProject({ 'AGENTS.md': SAID, 'CLAUDE.md': 'Words. '.repeat(500) });
  expect(project.run(['rules', 'coverage'])).toMatchObject({
    stdout: expect.stringContaining('Never swallow'),
    stderr: expect.stringContaining('CLAUDE.md'),
  });
  expect(project.run(['review']).stderr).toContain('CLAUDE.md');
});

test('a block of rules is in force within the scope of its file, and prose alone fails nothing', () => {
  const block = (id, name) => `\`\`\`bylaw\n- { id: ${id}, forbid-import: ${name} }\n\`\`\`\n`;
  const imports = 'import redis\nimport flask\nimport celery\n';
  const project = createProject({
    'AGENTS.md': '- Never import `celery`.\n',
    'api/AGENTS.md': block('no-redis', 'redis'),
    'api/CLAUDE.md': `# A copy\n\n${block('no-redis', 'redis')}`,
    '.cursor/rules/jobs.mdc': `---\nglobs: jobs/*.py\n---\n${block('no-flask', 'flask')}`,
    'api/cart.py': imports,
    'jobs/mail.py': imports,
  });
  const { status, stdout } = project.run(['review', '--only', 'decisions', '--format', 'json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).violations.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
    'api/cart.py no-redis',
    'jobs/mail.py no-flask',
  ]);
});
