// The protocol's own conformance suite. It needs Node 22, which .ci/install puts in .peers/.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { npmPackages } from '../../bench/peers.ts';
import { packagePath } from '../../src/core/package.ts';
import { serveHttp } from '../support/client.ts';
import { createProject } from '../support/project.ts';

/** Scenarios that call the tools, prompts and resources of the suite's own server, or test an optional extension. */
const NEEDS_FIXTURES =
  /^(tools-call|prompts-get|resources-read|resources-templates-read|elicitation|json-schema|server-sse-polling|input-required-result|http-custom-header|tasks|sep-2640)/;
/** Two checks of `server-stateless` call the fixture `test_missing_capability`. */
const CHECKS_OF_FIXTURES = ['sep-2575-server-rejects-undeclared-capability', 'sep-2575-missing-capability-http-400'];

test.skipIf(!process.env.BYLAW_TEST_PEERS).for([
  ['0.1.16', 11],
  // Only this one knows the protocol of 2026.
  ['0.2.0-alpha.12', 16],
])(
  'conformance %s passes wherever it needs no fixture',
  { timeout: 400_000 },
  async ([version, count], { annotate }) => {
    const suite = join(await npmPackages(`@modelcontextprotocol/conformance@${version}`), '.bin', 'conformance');
    const url = `${await serveHttp(['--root', createProject().root, '--toolsets', 'all'])}/mcp`;
    const { root } = createProject();
    // It exits with 1 because of the scenarios that need fixtures, so its reports are judged instead.
    const args = [suite, 'server', '--url', url, '--suite', 'all', '--output-dir', root];
    await new Promise((resolve) =>
      execFile(packagePath('.peers/node22/bin/node'), args, { maxBuffer: 1 << 26 }, resolve),
    );

    const scenarios = readdirSync(root).filter((folder) => !NEEDS_FIXTURES.test(folder.replace(/^server-/, '')));
    const checks = scenarios.flatMap((folder) => JSON.parse(readFileSync(join(root, folder, 'checks.json'), 'utf8')));
    const faults = checks.filter(
      ({ id, status }) => /FAILURE|WARNING/.test(status) && !CHECKS_OF_FIXTURES.includes(id),
    );
    expect(faults.map(({ id, errorMessage }) => `${id}: ${errorMessage}`)).toEqual([]);
    expect(scenarios).toHaveLength(count);
    await annotate(`${checks.filter(({ status }) => status === 'SUCCESS').length} checks passed`);
  },
);
