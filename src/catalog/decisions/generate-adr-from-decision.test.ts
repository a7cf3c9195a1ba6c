import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decisionData, record } from '../../../test/support/decisions.ts';
import { BIN, createProject } from '../../../test/support/project.ts';

const generate = async (project, fields, args) =>
  (await project.call('generate_adr_from_decision', { decisionData: decisionData(fields), ...args })).adr;
const RULE = { id: 'no-mongo', 'forbid-dependency': 'mongodb' };

const NEIGHBOURS = [
  [
    'doc/adr/0009-old.md',
    record('9. Old'),
    'doc/adr/0010-use-postgresql.md',
    /^# 10\. Use PostgreSQL\n\nDate: .*\n\n## Status\n\nAccepted\n\nSupersedes \[9\. Old\]\(0009-old\.md\)\n/,
  ],
  [
    'adr/ADR-009_old_one.md',
    '# ADR-009: Old\r\n\r\n- **Status:** ACCEPTED\r\n',
    'adr/ADR-010_use_postgresql.md',
    /^# ADR-010: Use PostgreSQL\r\n\r\n- \*\*Status:\*\* ACCEPTED\r\n/,
  ],
  [
    'decisions/0009-old.md',
    '---\nstatus: accepted\n---\n# Old\n\n## Decision Outcome\n\nIt.\n',
    'decisions/0010-use-postgresql.md',
    /^---\nstatus: accepted\n.*## Context and Problem Statement.*### Consequences/s,
  ],
  [
    'adr/2023-05-23.old.md',
    '# Old\n\n## Statut\n\n*Accepté*\n\n## Contexte\n\nIl.\n',
    /^adr\/\d{4}-\d\d-\d\d\.use-postgresql\.md$/,
    /## Statut\n\nAccepté.*## Décision/s,
  ],
  [
    'adr/9-old.md',
    '# Old\n\n| | |\n|-|-|\n| Status | Accepted |\n',
    'adr/10-use-postgresql.md',
    /\| Status \| Accepted \|/,
  ],
  [
    'adr/adr009-old.md',
    "---\ntitle: 'ADR009: Old'\n---\n## Context\n\nIt.\n",
    'adr/adr010-use-postgresql.md',
    /^---\ntitle: "ADR010: Use PostgreSQL"\n---/,
  ],
  [
    'adr/ADR009-old.adoc',
    '= ADR009: Old\n:status: accepted\n\n== Context\n',
    'adr/ADR010-use-postgresql.adoc',
    /^= ADR010: Use PostgreSQL\n.*\[source,bylaw\]/s,
  ],
  [
    'adr/0009-old.rst',
    'Old\n###\n\nStatus\n******\n\nAccepted\n\nContext\n*******\n',
    'adr/0010-use-postgresql.rst',
    /^Use PostgreSQL\n#{14}\n.*Status\n\*{6}\n.*code-block:: bylaw/s,
  ],
];

test.each(NEIGHBOURS)('follows and supersedes %s', async (path, text, expected, shape) => {
  const project = createProject({ [path]: text });
  const adr = await generate(project, {}, { status: 'accepted', supersedes: [path], rules: [RULE] });
  expect(adr).toMatchObject({ title: 'Use PostgreSQL', status: 'accepted', rules: [RULE] });
  expect(adr.path).toMatch(expected);
  expect(project.read(adr.path)).toMatch(shape);
  const { adrs } = await project.call('discover_existing_adrs');
  expect(adrs.find((each) => each.path === path)).toMatchObject({ status: 'superseded', supersededBy: [adr.id] });
  expect((await project.call('validate_all_adrs')).problems.filter(({ kind }) => !kind.startsWith('missing'))).toEqual(
    [],
  );
});

test("the caller's text stays text", async () => {
  const line = fc.constantFrom(
    ...[
      '## Status',
      '== Status',
      'Status',
      '------',
      '---',
      'Accepted',
      'Status: accepted',
      '**Status**',
      ':status: accepted',
      '',
      '',
      '```',
      '> ```bylaw',
    ],
    ...[
      '```bylaw',
      '~~~',
      '- id: x',
      '<!--',
      '<pre>',
      '[source,bylaw]',
      '----',
      '////',
      '.. code-block:: bylaw',
      '  x::',
      'This ADR supersedes ADR-9.',
      '|===',
    ],
  );
  const text = fc.array(line, { maxLength: 8 }).map((lines) => `${lines.join('\n')}\nEnd.`);
  const title = fc.constantFrom(
    'A\n## Status\nAccepted',
    '[superseded] A',
    'A (Accepted)',
    '12. A',
    '../A',
    'A <b> *c* `d` #',
    '"A": b',
    'Status',
    'Status: accepted',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...NEIGHBOURS),
      title,
      text,
      text,
      async ([path, neighbour], title, context, decision) => {
        const project = createProject({ [path]: neighbour });
        const adr = await generate(project, { title, context, decision, alternatives: [context] }, { rules: [RULE] });
        expect(adr).toMatchObject({ status: 'proposed', rules: [RULE], supersedes: [] });
        expect(adr.title).toContain(title.replaceAll('\n', ' '));
      },
    ),
  );
});

test('lists and code examples are kept as written', async () => {
  const context = '- one\n- **two**\n\n```python\n# a comment\nx = a<b\n```';
  const project = createProject();
  expect(project.read((await generate(project, { context })).path)).toContain(context);
});

test('processes that race take different numbers', async () => {
  const project = createProject({ 'doc/adr/0001-a.md': record('1. A'), 'doc/adr/rejected/0004-b.md': record('4. B') });
  const others = ['B', 'C', 'D'].map((title) =>
    promisify(execFile)(process.execPath, [BIN, 'adr', 'new', title], { cwd: project.root }),
  );
  await Promise.all([...others, ...['E', 'F', 'G'].map((title) => generate(project, { title }))]);
  expect(
    readdirSync(project.path('doc/adr'))
      .map((name) => name.slice(0, 4))
      .sort()
      .join(),
  ).toBe('0001,0005,0006,0007,0008,0009,0010,reje');
});

test('a broken rule, a taken rule id or an unknown predecessor writes nothing', async () => {
  const project = createProject({
    'adr/0001-a.md': record('A', { rules: '- { id: no-mongo, forbid-dependency: x }' }),
  });
  for (const [args, type] of [
    [{ rules: [{ id: 'a', 'forbid-imports': 'x' }] }, 'invalid_argument'],
    [{ rules: [RULE] }, 'conflict'],
    [{ supersedes: [4] }, 'not_found'],
  ]) {
    expect((await project.fail('generate_adr_from_decision', { decisionData: decisionData(), ...args })).type).toBe(
      type,
    );
  }
  expect(readdirSync(project.path('adr'))).toEqual(['0001-a.md']);
});
