// These install each template's dependencies from npm and PyPI, so they run only with BYLAW_TEST_PEERS=1.
import { describe, expect, test } from 'vitest';
import { run } from '../../bench/measure.ts';
import { createProject } from '../support/project.ts';

const python = [
  ['python3', '-m', 'venv', '.venv'],
  ['.venv/bin/pip', 'install', '--quiet', '--disable-pip-version-check', '--editable', '.[dev]'],
  ['.venv/bin/pytest', '--quiet'],
];

const STEPS = {
  fastapi: [python, /4 passed/],
  python: [[...python, ['.venv/bin/word-tool', 'README.md', '--top', '1']], /4 passed.*\n\d+\t\w+\n$/],
  typescript: [
    [
      ['npm', 'install', '--no-audit', '--no-fund', '--loglevel=error'],
      ['npm', 'test'],
    ],
    /pass 4\n/,
  ],
  c: [[['make', 'all', 'test', 'CFLAGS=-Werror']], /passed: build\/tests\/test_counts/],
};

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('a new project', { timeout: 400_000 }, () => {
  test.concurrent.each(Object.entries(STEPS))(
    '%s builds, passes its tests and its review',
    async (template, [steps, passed]) => {
      const project = createProject();
      const { files } = await project.call('scaffold_project', { template, path: '.', name: 'Word tool' });
      let output = '';
      for (const [command, ...args] of steps)
        output += await run(command, args, { cwd: project.root, env: { NO_COLOR: '1' } });
      expect(output).toMatch(passed);
      expect(project.run(['review', '--fail-on', 'nice-to-have']).status).toBe(0);
      // Its .gitignore covers all that a build leaves.
      project.commit();
      const tracked = project.git('ls-files').trim().split('\n');
      expect(tracked.filter((file) => !files.includes(file) && file !== 'package-lock.json')).toEqual([]);
    },
  );
});
