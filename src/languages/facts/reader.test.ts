import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { packagePath } from '../../core/package.ts';

const RULES = `
- { id: no-print, language: python, forbid-pattern: print($$$A) }
- { id: no-log, language: typescript, forbid-pattern: console.log($$$A) }
- { id: no-fs, forbid-import: [node:fs, os] }
- { id: cycles, no-cycles: true }
- { id: no-todo, forbid-text: TODO }
`;
const PYTHON = 'import os\n\nasync def load(): ...\n\nasync def run():\n    load()\n    print(os.name)\n';
const SCRIPT = "import fs from 'node:fs';\n\n[fs].forEach(async (item) => console.log(await item));\n";

function watchedProject() {
  const project = createProject({ '.bylaw/rules/all.yaml': RULES, 'app.py': PYTHON, 'web.ts': SCRIPT });
  const log = createProject().path('parses.jsonl');
  const env = {
    PARSE_LOG: log,
    NODE_OPTIONS: `--require ${JSON.stringify(packagePath('test/fixtures/count-parses.cjs'))}`,
  };
  const review = () => {
    writeFileSync(log, '');
    const { violations } = JSON.parse(project.run(['review', '--format', 'json'], { env }).stdout);
    const events = readFileSync(log, 'utf8').split('\n').filter(Boolean).map(JSON.parse);
    expect(events.filter(({ what }) => what === 'main')).toEqual([]);
    const workOn = (code) => events.flatMap(({ what, text }) => (text === code ? what : [])).sort();
    return {
      found: violations.map(({ file, rule }) => `${file} ${rule}`),
      python: workOn(PYTHON),
      script: workOn(SCRIPT),
    };
  };
  return { project, review };
}

test('checks, patterns and imports share one job and one parse of a file, and a second review needs neither', () => {
  const { review } = watchedProject();
  const cold = review();
  expect(cold.found).toEqual(
    expect.arrayContaining([
      'app.py no-fs',
      'app.py coroutine-never-awaited',
      'app.py no-print',
      'web.ts no-fs',
      'web.ts async-callback',
      'web.ts no-log',
    ]),
  );
  expect(cold).toMatchObject({ python: ['ast-grep', 'job', 'ruff'], script: ['ast-grep', 'job'] });
  expect(review()).toEqual({ found: cold.found, python: [], script: [] });
});

test('a changed rule brings only its own fact again', () => {
  const { project, review } = watchedProject();
  review();
  project.write({ '.bylaw/rules/all.yaml': RULES.replace('print($$$A)', 'os.name') });
  expect(review()).toMatchObject({ python: ['ast-grep', 'job'], script: [] });
});
