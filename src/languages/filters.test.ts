import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { reviewPython } from '../../test/support/python.ts';
import { packagePath } from '../core/package.ts';
import { toLf } from '../core/syntax/lines.ts';
import { checksOf, languageOfFile } from './index.ts';
import { parsedFile } from './parse.ts';

const SETTINGS = { ignore: [], builtins: [], role: 'module' };

function sourcesIn(folder, most = Infinity) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && checksOf(languageOfFile(entry.name)))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const step = Math.max(Math.ceil(paths.length / most), 1);
  return paths
    .filter((_, index) => index % step === 0)
    .map((path) => ({ path, text: toLf(readFileSync(path, 'utf8')) }));
}

/** Gives how many files the filters spared a parse. */
async function expectSameWithoutFilters(sources) {
  let spared = 0;
  for (const { path, text } of sources) {
    const file = parsedFile({ path, text, language: languageOfFile(path) });
    const analyse = await checksOf(file.language).analyser();
    const found = (changes) => {
      const { detections, facts } = analyse({ ...file, ...changes }, SETTINGS);
      return { detections, open: facts?.open };
    };
    const filtered = found({});
    spared += Number(!file.isParsed());
    expect.soft(filtered, `${path}\n${text.slice(0, 300)}`).toEqual(found({ mayHold: () => true }));
    await setImmediate();
  }
  return spared;
}

test("filters change nothing in the rules' own cases", async () => {
  const folder = packagePath('test/fixtures/review/python');
  const cases = readdirSync(folder).flatMap((path) => {
    const { valid, invalid } = parse(readFileSync(join(folder, path), 'utf8'));
    return [...valid, ...invalid].map((text) => ({ path: `${path}.py`, text }));
  });
  expect(await expectSameWithoutFilters(cases)).toBeGreaterThan(0);
});

test.each(['node_modules/pg/lib', 'node_modules/mysql2/lib', 'examples'])('nor in %s', async (folder) => {
  expect(await expectSameWithoutFilters(sourcesIn(packagePath(folder), 40))).toBeGreaterThan(0);
});

const library = spawnSync('python3', ['-c', 'import os; print(os.path.dirname(os.__file__))'], {
  encoding: 'utf8',
}).stdout?.trim();

test.skipIf(!library).each(['asyncio', 'http', 'urllib', 'email'])("nor in Python's %s package", async (name) => {
  const sources = sourcesIn(join(library, name), 12);
  expect(sources.length).toBeGreaterThan(2);
  await expectSameWithoutFilters(sources);
});

test.runIf(process.env.BYLAW_TEST_CORPUS)(
  'nor in the folder that BYLAW_TEST_CORPUS names',
  { timeout: 0 },
  async () => {
    expect(await expectSameWithoutFilters(sourcesIn(process.env.BYLAW_TEST_CORPUS))).toBeGreaterThan(0);
  },
);

test.each([
  ['sql-string-interpolation', `def find(db, base, name):\n    db.execute(base + f" where n = '{name}'")\n`],
  ['shell-injection', 'from os import (\n    system as run,\n)\ndef ping(host):\n    run(f"ping {host}")\n'],
  ['tls-verification-disabled', 'import httpx\nhttpx.Client(verify  =  False)\n'],
])('%s is found however the code is spelled', (rule, text) => {
  expect(reviewPython(text, { isPasted: false }).serious.map((found) => found.rule)).toContain(rule);
});
