import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The tools, arguments, resources, prompts, commands and options that no request in the file asked for. */
export async function unexercised(file) {
  const [{ catalog }, { fullName, withSubcommands }, { createProgram }] = await Promise.all([
    import('../../src/catalog/index.ts'),
    import('../../src/cli/help.ts'),
    import('../../src/cli/main.ts'),
  ]);
  const entries = ({ kind, name, given = [] }) => [
    `${kind} ${name}`,
    ...given.map((each) => `${kind} ${name} ${each}`),
  ];
  const commands = withSubcommands(createProgram(() => {})).filter((command) => command.commands.length === 0);
  const offered = [
    ...catalog.tools.map(({ name, input, unlisted, aliases }) => ({
      kind: 'tool',
      name,
      given: Object.keys({ ...input, ...unlisted, ...aliases }),
    })),
    ...catalog.resources.map(({ uri }) => ({ kind: 'resource', name: uri })),
    ...catalog.prompts.map(({ name }) => ({ kind: 'prompt', name })),
    ...commands.map((command) => ({
      kind: 'command',
      name: fullName(command),
      given: command.options.map(({ long }) => long),
    })),
  ];
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  const made = new Set(lines.flatMap((line) => entries(JSON.parse(line))));
  return offered.flatMap(entries).filter((entry) => !made.has(entry));
}

async function isWholeRun(vitest) {
  const all = await vitest.globTestSpecifications();
  return !vitest.config.testNamePattern && vitest.state.getFiles().length >= all.length;
}

/** Records the requests of a run, and after a whole one names what no test asked for. */
export default function recordRequests({ provide, vitest }) {
  const folder = mkdtempSync(join(tmpdir(), 'bylaw-requests-'));
  const file = process.env.BYLAW_TEST_REQUESTS ?? join(folder, 'requests.jsonl');
  writeFileSync(file, '', { flag: 'a' });
  provide('requestsFile', file);
  return async () => {
    const missing = (await isWholeRun(vitest)) ? await unexercised(file) : [];
    rmSync(folder, { recursive: true });
    if (missing.length === 0) return;
    // Without the peers, the test that asks for something may have been skipped.
    const isComplete = process.env.BYLAW_TEST_PEERS === '1';
    process.stderr.write(`${isComplete ? 'No test' : 'No test that ran here'} asks for:\n  ${missing.join('\n  ')}\n`);
    if (isComplete) process.exitCode = 1;
  };
}
