import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unsavedFile } from '../../core/scope.ts';
import { parseAdr } from './parse.ts';

const read = (text, path = 'docs/adr/0007-use-postgres.md') => parseAdr(unsavedFile(path, text));
const BODY = '\n\n## Context\n\nOrders.\n\n## Decision\n\nPostgreSQL.\n';
const withStatus = (status) => read(`# 7. Use PostgreSQL\n\n## Status\n\n${status}${BODY}`);

test.each([
  ['a section', '# 7. Use PostgreSQL\n\nDate: 2024-03-05\n\n## Status\n\nAccepted'],
  ['front matter', '---\nstatus: "accepted" # for now\ndate: 2024-03-05T23:30:00-08:00\n---\n# Use PostgreSQL'],
  ['invalid front matter', '---\ntitle: ADR007: Use PostgreSQL\nstatus: accepted\ndate: 2024-03-05\n---'],
  ['TOML', '+++\ntitle = "Use PostgreSQL"\nstatus = "Accepted"\ndate = 2024-03-05\n+++'],
  ['a list', '# ADR-0007: Use PostgreSQL\n\n* Status: accepted <!-- optional -->\n* Date: 5 March 2024'],
  ['bold lines', '# ADR 7 – Use PostgreSQL\n**Status:** ✅ Accepted\n**Date**: March 5th, 2024'],
  ['one line', '# Use PostgreSQL\n\n**Status:** Accepted | **Date:** 2024/03/05'],
  ['a quote', '# Use PostgreSQL\n\n> Status: APPROVED  \n> Date: 05.03.2024'],
  ['a table', '# Use PostgreSQL\n\n| | |\n|-|-|\n| **Status** | Accepted |\n| Date | 5-Mar-2024 |'],
  ['a wide table', '# Use PostgreSQL\n\n| Status | Date | Owner |\n|-|-|-|\n| Accepted | 2024-03-05 | Data |'],
  ['a heading', '# Use PostgreSQL\n\n## Status: Accepted\n\n## Date\n\n2024-03-05'],
  ['underlined headings', 'Use PostgreSQL\n===\n\n2024-03-05\n\nStatus\n---\nAccepted'],
  ['a bold heading', '# Use PostgreSQL\n\n**Date**\n2024-03-05\n\n**Status**\n\nAccepted'],
  ['a sentence', '# Use PostgreSQL\n\nThis decision was accepted on 2024-03-05.'],
  ['a badge', '# Use PostgreSQL\n\n![](https://img.shields.io/badge/status-accepted-green)\n\nDate: 2024-03-05'],
  ['German', '# Use PostgreSQL\n\nDatum: 5. März 2024\n\n## Status\n\nAkzeptiert'],
  ['Spanish', '# Use PostgreSQL\n\n- Fecha: 5 de marzo de 2024\n- Estado: Aceptada'],
  ['Japanese', '# Use PostgreSQL\n\n日付：2024年3月5日\n\n## ステータス\n\n承認済み'],
])('reads metadata from %s, with any line ending', async (_form, header) => {
  for (const text of [header + BODY, (header + BODY).replaceAll('\n', '\r\n')]) {
    const adr = await read(text);
    expect(adr).toMatchObject({
      number: 7,
      title: 'Use PostgreSQL',
      status: 'accepted',
      date: '2024-03-05',
      doubts: [],
    });
    expect(text.split('\n')[adr.statusLine - 1]).toMatch(/ac|ap|akz|承認/i);
  }
});

test.each([
  ['Accepted\n\nSuperceded by [9. Later](0009-later.md)', 'superseded'],
  ['Accepted\n\nAmended by [9. Later](0009-later.md)', 'accepted'],
  ['Accepted, partially superseded by ADR-9', 'accepted'],
  ['Accepted\n\nThis may one day be superseded by ADR-9.', 'accepted'],
  ['Accepted\n\nSuperseded by: N/A', 'accepted'],
  ['Supersedes ADR-3\n\nAccepted', 'accepted'],
  ['~~Accepted~~ Deprecated', 'deprecated'],
  ['Proposed → Accepted', 'accepted'],
  ['- [ ] Proposed\n- [x] Rejected', 'rejected'],
  ['- 2024-01-01: Proposed\n- 2024-02-01: Accepted', 'accepted'],
  ['Pending approval', 'proposed'],
  ['Not accepted', 'unknown'],
  ['Accepted?', 'unknown'],
  ['Partly superseded', 'unknown'],
  ['Proposed | Accepted | Deprecated', 'unknown'],
  ['Accepted\n\nRejected', 'unknown'],
  ['On hold', 'unknown'],
])('the status %j is %s', async (text, status) => {
  const adr = await withStatus(text);
  expect(adr.status).toBe(status);
  expect(adr.doubts).toHaveLength(status === 'unknown' ? 1 : 0);
  expect(adr.statusText).toBeTruthy();
});

test.each(['Superseded by ADR-9', '⌛ Superseded [0009](0009-later.md)', 'Superseded by:\n- ADR 9', 'Replaced by 9'])(
  '%j names the successor',
  async (text) => {
    expect((await withStatus(text)).references[0]).toMatchObject({ relation: 'supersededBy', number: 9 });
  },
);

test('code, comments and options hold no status, and a commented block no rule', async () => {
  const adr = await read(
    '# T\n\n```md\n## Status\nAccepted\n```\n\n<!--\nStatus: accepted\n```bylaw\n- id: a\n```\n-->\n\n## Options\n\n### A\n\nStatus: rejected\n',
  );
  expect(adr).toMatchObject({ status: 'unknown', statusText: null, ruleBlocks: [] });
});

test.each([
  ['a.md', '# T\n\nStatus: accepted\n\n- item\n\n  ```bylaw\n  - id: a\n  ```\n', 8],
  ['a.adoc', '= T\n:status: accepted\n\n----\n== Status\nRejected\n----\n[source,bylaw]\n----\n- id: a\n----\n', 10],
  ['a.rst', 'T\n===\n\n:Status: Accepted\n\n.. code-block:: bylaw\n   :caption: Rules\n\n   - id: a\n\nMore.\n', 9],
])('finds the rules of %s at their line', async (path, text, line) => {
  expect(await read(text, path)).toMatchObject({
    title: 'T',
    status: 'accepted',
    rules: [{ id: 'a' }],
    ruleBlocks: [{ line }],
  });
});

test.each([
  ['03/05/2024', null, ['unclear-date']],
  ['2024-13-05', null, ['unclear-date']],
  ['13/05/2024', '2024-05-13', []],
  ['5/13/24', '2024-05-13', []],
])('the date %s is %s', async (written, date, kinds) => {
  const adr = await read(`# T\n\nDate: ${written}${BODY}`);
  expect([adr.date, adr.doubts.map(({ kind }) => kind)]).toEqual([date, kinds]);
});

test.each([
  ['0000-start.md', 0, null],
  ['adr012_x.MD', 12, null],
  ['PLAT-0004 a name.md', 4, null],
  ['0003-x/README.md', 3, null],
  ['20240305-x.md', null, '2024-03-05'],
  ['use-oauth2.md', null, null],
  ['3d-rendering-notes.md', null, null],
])('%s has the number %s and the date %s', async (name, number, date) => {
  expect(await read('# 12 factor apps\n', `adr/${name}`)).toMatchObject({ number, date });
});

test('any text can be read', async () => {
  const piece = fc.constantFrom(
    '# ',
    '## Status',
    '\n',
    '\n\n',
    '---',
    '```',
    'bylaw',
    '| a ',
    '[',
    '](',
    '<!--',
    'Superseded by ',
    '7',
    '* ',
    ':',
    '====',
    '.. ',
    '%',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 40 }),
      fc.constantFrom('md', 'adoc', 'rst'),
      async (pieces, ending) => {
        expect((await read(pieces.join(''), `adr/0001-a.${ending}`)).title).not.toBe('');
      },
    ),
  );
});
