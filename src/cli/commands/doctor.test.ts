import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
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
