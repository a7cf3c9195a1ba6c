import { expect, test } from 'vitest';
import { record } from '../../test/support/dashboard.ts';
import { createProject } from '../../test/support/project.ts';
import { FEEDS } from './feeds.ts';

const RULE = '{ id: No-Cache, in: app/**, forbid-import: redis, message: Never import `redis`. }';

test.each([
  ['by its id in another letter case', 'rules: { no-cache: off }', 'off'],
  ['with all others', 'rules: { "*": off }', 'off'],
  ['for all of its files', 'overrides: [{ in: [app], rules: { No-Cache: off } }]', 'off'],
  ['for some of its files', 'overrides: [{ in: [app/a.py], rules: { No-Cache: off } }]', 'kept'],
])('a rule that the config turns off %s has one verdict everywhere', async (_, config, verdict) => {
  const project = createProject({
    '.bylaw/config.yaml': config,
    'docs/adr/1-a.md': record(
      '1. A',
      'Accepted',
      '2025-01-01',
      `Never import \`redis\`.\n\n\`\`\`bylaw\n- ${RULE}\n\`\`\``,
    ),
    'app/a.py': 'import redis\n',
    'app/b.py': 'import os\n',
  });
  const one = [{ verdict }];
  expect(await project.json(FEEDS.verdicts)).toMatchObject({ rules: one, decisions: one, statements: one });
  const isKept = verdict === 'kept';
  expect((await project.call('review_existing_adrs', {})).decisions[0].verdict).toBe(isKept ? 'upheld' : 'unchecked');
  expect((await project.json('adr://statements')).statements[0].state).toBe(isKept ? 'kept' : 'unchecked');
});

const ruleFile = (...rules) =>
  rules
    .map((rule) => `- { ${rule}, source: { path: AGENTS.md, quote: Never import \`redis\` or \`flask\`. } }\n`)
    .join('');

test.each([
  ['a mistake', ['id: a, forbid-imprt: redis'], 'invalid', 'It has a mistake, so it checks nothing.'],
  [
    'a pattern that does not parse',
    ['id: a, language: python, forbid-pattern: "a b ("'],
    'invalid',
    expect.any(String),
  ],
  [
    'two rules',
    ['id: a, forbid-import: redis', 'id: b, forbid-import: flask'],
    'broken',
    'a: 1 violation. b: 1 violation.',
  ],
])('a statement with %s behind it says so', async (_, rules, verdict, reason) => {
  const project = createProject({
    'AGENTS.md': '- Never import `redis` or `flask`.\n',
    '.bylaw/rules/own.yaml': ruleFile(...rules),
    'app.py': 'import redis\nimport flask\n',
  });
  const { statements } = await project.json(FEEDS.verdicts);
  expect(statements).toMatchObject([{ verdict, reason, rules: ['a', 'b'].slice(0, rules.length) }]);
});

test('an instruction file comes as it was written, with its scope', async () => {
  const project = createProject({ 'web/AGENTS.md': '# Web\n\nBe kind.\n' });
  expect((await project.json(FEEDS.instructions)).files).toEqual([
    { path: 'web/AGENTS.md', scope: ['web/**'], content: '# Web\n\nBe kind.\n' },
  ]);
});

test('a long line is cut around its finding', async () => {
  const project = createProject({
    '.bylaw/rules/own.yaml': '- { id: word, in: "*.txt", forbid-text: needle }\n',
    'long.txt': `${'😀 hay '.repeat(100)}needle${' hay'.repeat(100)}\n`,
  });
  const [{ excerpt }] = (await project.json(FEEDS.breaches)).violations;
  expect(excerpt.text).toMatch(/^….{40,60}needle.{100,160}…$/u);
});

test('a built-in practice that reviews cite is there under a replacement guide too', async () => {
  const project = createProject({
    'app.py': 'def _rows(found: list = []) -> list:\n    return found\n',
    'data/python_best_practices.json': JSON.stringify({
      python_best_practices: { ours: { one: { description: 'Ours.', examples: {} } } },
    }),
  });
  const [{ practice }] = (await project.json(FEEDS.findings)).violations;
  const holders = async (feed) => (await project.json(`${feed}?filter=uri:${practice}`)).topics.map(({ uri }) => uri);
  expect([await holders(FEEDS.guide), await holders(FEEDS.replaced)]).toEqual([[], [practice]]);
});
