import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { checkProject, projectWithRule, RULE_FILE } from '../../../test/support/rules.ts';
import { packagePath } from '../../core/package.ts';
import { describeRule } from './describe.ts';
import { loadRules } from './load.ts';
import { rulesForPath } from './selection.ts';

const record = (status, yaml) =>
  `# 1. No ORM\n\n## Status\n\n${status}\n\n## Decision\n\nNo ORM.\n\n\`\`\`bylaw\n${yaml}\n\`\`\`\n`;
const NO_ORM = '- id: no-orm\n  forbid-import: sqlalchemy\n  severity: critical\n  message: Write SQL.';
const load = (yaml) => loadRules(createProject({ [RULE_FILE]: yaml }).workspace);

test.each([
  ['Accepted', ['critical']],
  ['Proposed', ['nice-to-have']],
  ['Rejected', []],
  ['Deprecated', []],
])('a rule of a record that is %s gives %j', async (status, severities) => {
  const project = createProject({ 'docs/adr/0001-no-orm.md': record(status, NO_ORM), 'a.py': 'import sqlalchemy' });
  expect((await checkProject(project)).findings).toMatchObject(
    severities.map((severity) => ({
      rule: 'no-orm',
      severity,
      decision: 'adr://adr/0001-no-orm',
      recommendation: 'Write SQL.',
    })),
  );
});

test('a broken rule stops the check at its line in the record, unless the record is retired', async () => {
  const broken = (status) => createProject({ 'docs/adr/0001-a.md': record(status, '- id: a\n  forbid-imports: x') });
  await expect(checkProject(broken('Accepted'))).rejects.toMatchObject({
    type: 'invalid_file',
    details: { file: 'docs/adr/0001-a.md', line: 13 },
    suggestions: ['Did you mean "forbid-import"?'],
  });
  expect((await checkProject(broken('Rejected'))).findings).toEqual([]);
});

test.each([
  ['in: src', 'no kind'],
  ['no-cycles: true, forbid-text: a', 'two kinds'],
  ['no-cycles: true, severity: high', 'severity'],
  ['no-cycles: true, transitive: true', 'transitive means nothing'],
  ['forbid-import: []', 'at least one'],
  ['forbid-import: "!a"', 'only exceptions'],
  ['layers: [a]', 'two layers'],
  ['independent: src/features', 'only one folder'],
  ['forbid-text: "(a"', 'not a valid regular expression'],
  ['file-names: kebab_case', 'no naming convention'],
  ['require-dependency: {node: recent}', 'not a range'],
  ['forbid-pattern: a', 'needs a language'],
  ['forbid-pattern: a, language: cobol', 'no grammar'],
  ['forbid-pattern: "print($A", language: python', 'does not parse'],
  ['forbid-pattern: "f($A", language: c', 'does not parse'],
  ['forbid-pattern: "a(); b()", language: typescript', 'invalid typescript pattern'],
  ['forbid-pattern: {kind: nonsense}, language: go', 'invalid go pattern'],
  ['forbid-pattern: f($A), language: python, fix: g($B)', 'does not capture'],
  ['id: good, no-cycles: true', 'duplicate id'],
])('{%s} is broken (%s), and hides no other rule', async (fields, message) => {
  const { rules, problems } = await load(
    `- {id: good, no-cycles: true}\n- {${fields.startsWith('id') ? '' : 'id: bad, '}${fields}}`,
  );
  expect(rules.map(({ definition }) => definition.id)).toEqual(['good']);
  expect(problems).toEqual([
    {
      file: RULE_FILE,
      line: 2,
      state: 'binding',
      message: expect.stringContaining(message),
      suggestion: expect.stringMatching(/\w+ \w+/),
    },
  ]);
});

test('reads versions and exceptions as they were meant, not as YAML types them', async () => {
  const { rules } = await load('- id: a\n  in:\n    - src\n    - !src/old\n  require-dependency:\n    python: 3.10\n');
  expect(rules[0].definition).toEqual({ id: 'a', in: ['src', '!src/old'], 'require-dependency': { python: '3.10' } });
});

test('opens format 1 and an empty file, and refuses a newer format or broken YAML', async () => {
  const stored = readFileSync(packagePath('test/fixtures/formats/rules-v1.yaml'), 'utf8');
  expect((await load(stored)).rules).toMatchObject([{ line: 4, definition: { id: 'no-orm-in-domain' } }]);
  expect(await load('# nothing yet\n')).toEqual({ rules: [], problems: [] });
  expect((await load(stored.replace('1', '2'))).problems).toMatchObject([
    { line: 1, message: expect.stringContaining('newer') },
  ]);
  expect((await load('- id: a\n  in: **/*.py\n')).problems).toMatchObject([
    { line: 2, suggestion: expect.stringContaining('uote') },
  ]);
});

test('tells which rules bear on a path that does not exist, each in a sentence', async () => {
  const { rules } = await load(`
- {id: a, in: src/domain, except: src/domain/old, forbid-import: [src/web, pg]}
- {id: b, layers: [src/web, src/db]}
- {id: c, language: python, forbid-pattern: print($A)}
- {id: d, require-file: LICENSE}`);
  expect(rulesForPath(rules, 'src/domain/new.ts').map(({ definition }) => describeRule(definition))).toEqual([
    'Files in src/domain (except src/domain/old) must not import src/web or pg.',
  ]);
  expect(rulesForPath(rules, 'src/db/new.py').map(({ definition }) => definition.id)).toEqual(['b', 'c']);
});

test('a severity may be capitalised', async () => {
  const { findings } = await checkProject(
    projectWithRule({ 'forbid-file': 'a.txt', severity: 'Critical' }, { 'a.txt': '' }),
  );
  expect(findings).toMatchObject([{ severity: 'critical' }]);
});
