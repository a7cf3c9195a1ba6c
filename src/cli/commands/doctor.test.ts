import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProject, withBylawOnPath } from '../../../test/support/project.ts';
import { pathWith } from '../../../test/support/toolchain.ts';

test.skipIf(process.platform !== 'linux')(
  'says what is there, what is missing, and why the sandbox does not work',
  () => {
    const PATH = pathWith('git');
    writeFileSync(join(PATH, 'bwrap'), '#!/bin/sh\necho "bwrap: No permissions" >&2\nexit 1\n', { mode: 0o755 });
    const { status, stdout } = createProject().run(['doctor'], { env: { PATH } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^ok +git +git version \d/m);
    expect(stdout).toMatch(/^warning +debugger +gdb is not installed.*\n.*apt install gdb/m);
    expect(stdout).toMatch(/^warning +sandbox +bubblewrap cannot start \(bwrap: No permissions\)/m);
  },
);

test('finds a client that cannot start Bylaw, and a broken rule', () => {
  const project = createProject();
  const doctor = (env) => project.run(['doctor'], { env });
  expect(doctor().stdout).toMatch(/^warning +clients +No client.*\n.*bylaw init/m);
  project.run(['init', '--yes', '--client', 'claude,codex']);
  const { stdout } = doctor(withBylawOnPath());
  expect(stdout).toMatch(/^ok +clients +Claude Code, Codex$/m);
  expect(stdout).toMatch(/^ok +codex hooks +.codex\/hooks.json: a sample write was stopped/m);
  expect(stdout).toMatch(/^ok +analysers/m);
  expect(doctor({ PATH: pathWith('git') }).stdout).toMatch(
    /^warning +clients +.mcp.json starts "bylaw", which is not/m,
  );
  project.write({ '.bylaw/rules/a.yaml': '- id: a\n' });
  expect(doctor()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^error +rules +.bylaw\/rules\/a.yaml:1/m),
  });
});
