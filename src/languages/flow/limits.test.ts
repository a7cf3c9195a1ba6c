import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');
const reviewed = async (files, paths) => {
  const { violations, skipped } = await createProject(files).call('review_project', { only: ['practices'], paths });
  expect(skipped).toEqual([]);
  return violations;
};

test('a function of 2,000 branches is followed to its end', { timeout: 120_000 }, async () => {
  const violations = await reviewed({
    'a.py': `def pick(n):\n${times(2000, (n) => `    if n == ${n}:\n        print(${n})\n`)}    if n:\n        found = 1\n    return found\n`,
    'a.js': `export function pick(req, res) {\n  if (req.bad) res.sendStatus(400);\n${times(2000, (n) => `  if (req.n === ${n}) log(${n});\n`)}  res.json(1);\n}\n`,
  });
  expect(violations.map(({ rule }) => rule)).toEqual(['goes-on-after-response', 'possibly-unbound']);
});

test('a chain of 1,000 files ends, and a finding near its end shows the path', { timeout: 120_000 }, async () => {
  const step = (n) => [`m${n}.py`, `from m${n + 1} import f${n + 1}\n\n\ndef f${n}():\n    f${n + 1}()\n`];
  const violations = await reviewed({
    ...Object.fromEntries(Array.from({ length: 1000 }, (_, n) => step(n))),
    'm1000.py': 'import time\n\n\ndef f1000():\n    time.sleep(1)\n',
    'web.py': 'from m0 import f0\nfrom m999 import f999\n\n\nasync def serve():\n    f0()\n    f999()\n',
  });
  expect(violations).toMatchObject([{ line: 7, issue: expect.stringContaining('`f999` → `f1000` → `time.sleep`') }]);
});
