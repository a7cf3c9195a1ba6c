import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject, withBylawOnPath } from '../../../test/support/project.ts';

test.skipIf(process.platform === 'win32')(
  'writes a first record and scripts that run, and overwrites nothing',
  async () => {
    const project = createProject({ 'a.pem': '' });
    const args = { adrDirectory: "team's $notes", outputPath: 'scripts' };
    expect((await project.call('generate_adr_bootstrap', args)).created).toEqual([
      "team's $notes/0001-record-architecture-decisions.md",
      '.adr-dir',
      'scripts/bootstrap.sh',
      'scripts/validate_bootstrap.sh',
    ]);
    const run = (name) =>
      spawnSync(project.path(`scripts/${name}.sh`), {
        encoding: 'utf8',
        env: { ...process.env, ...withBylawOnPath() },
      });
    expect(project.read('scripts/bootstrap.sh')).not.toMatch(/[\s'"]\/(?!dev\/null)\w+\//);
    expect(run('bootstrap')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Record architecture decisions'),
    });
    expect(run('validate_bootstrap').status).toBe(0);
    project.write({ "team's $notes/0002-keys.md": record('Keys', { rules: '- { id: a, forbid-file: "*.pem" }' }) });
    expect(run('validate_bootstrap').status).toBe(1);
    expect(await project.call('generate_adr_bootstrap', args)).toMatchObject({ created: [], kept: { length: 2 } });
  },
);
