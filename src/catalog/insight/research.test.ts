import { describe, expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { serveModel } from '../../../test/support/model.ts';
import { createProject } from '../../../test/support/project.ts';
import { githubToken } from '../../../test/support/secrets.ts';

const POSTGRES = 'docs/adr/0002-use-postgresql.md';
const NOTE = 'docs/research/storage-costs.md';
const STORAGE = `---
category: data
status: open
date: 3 March 2025
---

# Storage costs

## Open questions

- [x] Is it cheap?
- [ ] What does a replica cost?

## Findings

- Postgres needs **half** the disk.
- The office needs a plant.
`;
const SHOP = {
  'docs/adr/0001-use-mongodb.md': record('1. Use MongoDB', { status: 'Superseded by [2](0002-use-postgresql.md)' }),
  [POSTGRES]: record('2. Use PostgreSQL', {
    decision: 'We use PostgreSQL instead of MongoDB, because orders need transactions.',
    rules: '- id: no-mongo\n  forbid-import: pymongo',
  }),
  'docs/adr/0003-audit-log.md': record('3. Keep an audit log', { status: 'Proposed' }),
  [NOTE]: STORAGE,
  'shop/payments.py': `import pymongo\n\n\ndef retryFailedPayment(order):\n    GATEWAY_TOKEN = "${githubToken()}"\n    return order\n`,
  'requirements.txt': 'pymongo==4.6\nflask==3.0\n',
};

describe('perform_research', () => {
  const ask = (project, question) => project.call('perform_research', { question });

  test('cites lines that hold its passages, the decision first', async () => {
    const project = createProject(SHOP);
    const { passages, notFound } = await ask(project, 'Why did we choose Postgres?');
    expect(passages[0]).toMatchObject({ source: 'decision', file: POSTGRES, uri: 'adr://adr/0002-use-postgresql' });
    expect(passages[0].text).toContain('orders need transactions');
    expect(passages.map(({ source }) => source)).toContain('research');
    expect(notFound).toEqual([]);
    for (const { file, line, endLine, text } of passages)
      expect(
        project
          .read(file)
          .split('\n')
          .slice(line - 1, endLine)
          .join('\n'),
      ).toBe(text);
  });

  test('finds other forms of a word in names, commits and memory, and shows no secret', async () => {
    const project = createProject(SHOP);
    project.commit('Stop retrying payments twice');
    const observations = ['A payment is retried after an hour.'];
    await project.call('create_entities', { entities: [{ name: 'Billing', entityType: 'lesson', observations }] });
    const { passages } = await ask(project, 'When are payments retried?');
    expect(passages.map(({ citation }) => citation).sort()).toEqual([
      `commit ${project.git('rev-parse', '--short=12', 'HEAD').trim()}`,
      'memory Billing',
      'shop/payments.py:4',
    ]);
    expect(JSON.stringify(passages)).not.toContain(githubToken());
  });

  test('says which words a project holds nowhere', async () => {
    const other = createProject({ 'README.md': '# Game\n\nIt saves to SQLite.\n' });
    expect(await ask(other, 'Why did we choose Postgres?')).toMatchObject({ passages: [], notFound: ['Postgres'] });
  });

  test("gives a model's summary only if it cites a passage", async () => {
    const project = createProject(SHOP);
    const { chats } = await serveModel([
      { answer: 'For transactions.', passages: [1] },
      { answer: 'It is fashionable.', passages: [99] },
    ]);
    const { summary, passages } = await ask(project, 'Why Postgres?');
    expect(summary).toEqual({ text: 'For transactions.', citations: [passages[0].citation], model: 'tiny:latest' });
    expect(chats[0].messages[1].content).toContain('orders need transactions');
    const uncited = await ask(project, 'Why Postgres?');
    expect([uncited.summary, uncited.warnings]).toEqual([undefined, [expect.stringContaining('cited none')]]);
  });
});

describe('generate_research_questions', () => {
  const kinds = async (project, args) =>
    (await project.call('generate_research_questions', args)).questions.map(({ kind, adrs }) =>
      [kind, ...adrs].join(' '),
    );

  test('asks about two libraries for one job, and not about one, or one that is built on another', async () => {
    const project = createProject({
      'app/a.py': 'import httpx\nimport fastapi\nimport starlette\nimport redis\n',
      'app/b.py': 'import httpx\nimport requests\n',
    });
    expect((await project.call('generate_research_questions')).questions).toMatchObject([
      {
        question: expect.stringMatching(/HTTPX is imported by 2 files, and Requests by 1/),
        evidence: { 0: { line: 2 } },
      },
    ]);
  });

  test('asks about the gaps of the project', async () => {
    const project = createProject(SHOP);
    expect([...new Set(await kinds(project))]).toEqual([
      'violated 0002-use-postgresql',
      'drift 0002-use-postgresql',
      'stale 0003-audit-log',
      'open',
    ]);
    expect(await kinds(project, { researchContext: { topic: 'replicas' } })).toEqual(['open']);
    expect(await kinds(createProject())).toEqual([]);
  });

  test('finds two records in force that disagree', async () => {
    const project = createProject({
      'docs/adr/0001-mongo.md': record('1. Documents', { decision: 'We use MongoDB.' }),
      'docs/adr/0002-postgres.md': record('2. Tables', { decision: 'We use PostgreSQL instead of MongoDB.' }),
    });
    expect((await kinds(project)).filter((kind) => kind.startsWith('conflict'))).toEqual([
      'conflict 0001-mongo 0002-postgres',
    ]);
  });
});

describe('a note', () => {
  test('starts with links to what is known, has no findings yet, and never replaces another', async () => {
    const project = createProject(SHOP);
    const args = { title: 'PostgreSQL: <transactions>', category: 'data: #1' };
    const { path, uri, content } = await project.call('create_research_template', args);
    expect(path).toBe('docs/research/postgresql-transactions.md');
    expect(content).toContain('- [Use PostgreSQL](../adr/0002-use-postgresql.md)');
    expect((await project.json(uri)).notes).toMatchObject([{ ...args, status: 'open', findings: [], questions: [] }]);
    expect((await project.fail('create_research_template', args)).type).toBe('conflict');
  });

  test.each([
    ['as it is', STORAGE],
    ['with a BOM and CRLF', `\ufeff${STORAGE.replaceAll('\n', '\r\n')}`],
  ])('is listed with its findings and decisions, saved %s', async (_name, text) => {
    const project = createProject({ ...SHOP, [NOTE]: text, 'docs/research/README.md': '# Notes\n' });
    expect((await project.json('adr://research_index')).notes).toMatchObject([
      {
        topic: 'storage-costs',
        date: '2025-03-03',
        findings: 2,
        questions: 1,
        decisions: ['adr://adr/0002-use-postgresql'],
      },
    ]);
    expect((await project.json('adr://research_findings')).findings[0]).toMatchObject({
      text: 'Postgres needs half the disk.',
      file: NOTE,
      line: 16,
    });
    expect((await project.json('adr://research/cost')).notes).toMatchObject([{ title: 'Storage costs' }]);
  });

  test('is carried into the record that it bears on, on request and once', async () => {
    const project = createProject(SHOP);
    const added = '\n## Research\n\n- Postgres needs half the disk. ([Storage costs](../research/storage-costs.md))\n';
    const { decisions } = await project.call('use_tool', { name: 'incorporate_research' });
    expect(decisions).toMatchObject([{ adr: '0002-use-postgresql', diff: expect.stringContaining('+## Research') }]);
    expect(project.read(POSTGRES)).toBe(SHOP[POSTGRES]);

    await project.call('incorporate_research', { apply: true });
    expect((await project.call('incorporate_research', { apply: true })).decisions).toMatchObject([{ diff: '' }]);
    expect(project.read(POSTGRES)).toBe(SHOP[POSTGRES] + added);

    const researchFindings = [{ finding: '## Status: rejected' }];
    await project.call('incorporate_research', { adrId: '2', researchFindings, apply: true });
    expect(project.read(POSTGRES)).toBe(`${SHOP[POSTGRES] + added}- \\## Status: rejected\n`);
  });
});

test('a survey gives each record only the findings for it, and a language in passing links nothing', async () => {
  const records = ['Use Redis', 'Use Kafka', 'Keep logs', 'Check videos'].map((title, index) => [
    `docs/adr/000${index + 1}-a.md`,
    record(`${index + 1}. ${title}`, { decision: `${title}. We use TypeScript.` }),
  ]);
  const project = createProject({
    ...Object.fromEntries(records),
    'docs/research/survey.md':
      '---\ntitle: Survey: all\n---\nSee ADR-1, ADR-2, ADR-3 and ADR-4.\n\n## Findings\n\n- Redis is quick\n- ADR-3 costs much\n',
    'docs/research/editors.md': '# Editors\n\n## Findings\n\n- TypeScript has good ones\n',
  });
  const { decisions } = await project.call('incorporate_research');
  expect(decisions.map(({ adr, notes }) => [adr, ...notes.flatMap(({ findings }) => findings)])).toEqual([
    ['0001-a', 'Redis is quick'],
    ['0003-a', 'ADR-3 costs much'],
  ]);
  expect((await project.json('adr://research/survey')).notes).toMatchObject([{ title: 'Survey: all' }]);
});
