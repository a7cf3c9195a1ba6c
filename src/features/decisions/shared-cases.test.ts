import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../core/package.ts';
import { openWorkspace } from '../../core/workspace/root.ts';
import { loadDecisions } from './load.ts';

const CASES = packagePath('..', 'shared', 'cases', 'adr');
const load = (repo) => loadDecisions(openWorkspace({ root: join(CASES, repo) }));

describe.skipIf(!existsSync(CASES))('records of public repositories (needs ../shared/cases/adr)', () => {
  test('agree with their labels in every field', async () => {
    const truths = readFileSync(join(CASES, 'truth.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(truths.length).toBeGreaterThan(0);
    for (const { repo, path, isAdr, ...truth } of truths) {
      const { adrs, skipped } = await load(repo);
      const adr = adrs.find((each) => each.path === path);
      if (!isAdr) {
        expect
          .soft(
            skipped.map((each) => each.path),
            repo,
          )
          .toContain(path);
        continue;
      }
      const successor = /^\D*(\d{1,4})(?!\d)/.exec(adr?.supersededBy[0] ?? '')?.[1];
      expect.soft({ ...adr, supersededBy: successor ? Number(successor) : null }, path).toMatchObject(truth);
    }
  });

  test('have their doubts named', async () => {
    const { adrs } = await load('ambiguous');
    expect(
      adrs.map(({ number, status, date, doubts }) => [number, status, date, doubts.map(({ kind }) => kind)]),
    ).toEqual([
      [4, 'accepted', null, ['unclear-date']],
      [9, 'deprecated', '2023-06-13', ['unclear-successor']],
      [1, 'unknown', null, ['malformed']],
      [8, 'unknown', '2021-01-15', ['conflicting-status']],
    ]);
  });
});
