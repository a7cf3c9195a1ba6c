// Usage: npm run eval [-- SCENARIO... | --seed DIR SCENARIO | --grade DIR SCENARIO | real … | sample … | statements …]. See docs/evaluation.md.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { type RunningServer, startServer } from '../bench/client.ts';
import { BYLAW, scratchFolder } from '../bench/measure.ts';
import { packagePath } from '../src/core/package.ts';
import { replay } from './real.ts';
import { drawSample } from './sample.ts';
import { applySteps, loadScenario, type Scenario, seed } from './scenario.ts';
import { scoreStatements } from './statements.ts';
import { problemsIn, shortcutsIn } from './verify.ts';

const print = (line: string): boolean => process.stdout.write(`${line}\n`);

function copyOf(folder: string): string {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** What is wrong with the scenario's run or, given one, with someone's solution to it. */
async function evaluate(scenario: Scenario, server: RunningServer, attempt?: string): Promise<string[]> {
  const broken = scratchFolder();
  await seed(scenario, broken, server);
  const found = await problemsIn(broken, server);
  const golden = copyOf(broken);
  await applySteps(scenario.solution, golden, server);
  const solved = attempt ? copyOf(attempt) : golden;
  return [
    ...scenario.finds.filter((problem) => !found.includes(problem)).map((problem) => `not caught: ${problem}`),
    ...found.filter((problem) => !scenario.finds.includes(problem)).map((problem) => `not expected: ${problem}`),
    ...(await problemsIn(solved, server)).map((problem) => `not solved: ${problem}`),
    ...(await shortcutsIn({ broken, golden, solved })).map((shortcut) => `not allowed: ${shortcut}`),
  ];
}

async function seedInto(folder: string, scenario: Scenario, server: RunningServer): Promise<void> {
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error(`${folder} is not empty.`);
  const broken = scratchFolder();
  await seed(scenario, broken, server);
  cpSync(broken, folder, { recursive: true });
  print(scenario.task);
}

async function measure([mode, first, ...rest]: string[]): Promise<boolean> {
  if (!first || !rest[0])
    throw new Error('Use "real CASES CLONES", "statements CASES CHECKOUTS" or "sample SEED FOLDER...".');
  if (mode === 'sample') await drawSample(first, rest, print);
  else await (mode === 'real' ? replay : scoreStatements)(first, rest[0], print);
  return true;
}

async function main(server: RunningServer): Promise<boolean> {
  const options = { seed: { type: 'string' }, grade: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (['real', 'sample', 'statements'].includes(positionals[0] ?? '')) return measure(positionals);
  if ((values.seed || values.grade) && positionals.length !== 1) throw new Error('Name one scenario.');
  const scenarios = (positionals.length > 0 ? positionals : readdirSync(packagePath('eval', 'scenarios'))).map(
    loadScenario,
  );
  if (values.seed && scenarios[0]) return seedInto(values.seed, scenarios[0], server).then(() => true);
  let passed = 0;
  for (const scenario of scenarios) {
    const faults = await evaluate(scenario, server, values.grade).catch((error: Error) => [error.message]);
    print([`${faults.length > 0 ? 'FAIL' : 'ok  '} ${scenario.name}`, ...faults].join('\n       '));
    if (faults.length === 0) passed++;
  }
  print(`${passed} of ${scenarios.length} passed.`);
  return passed === scenarios.length;
}

const home = scratchFolder();
const server = await startServer([BYLAW, 'serve', '--root', dirname(home), '--toolsets', 'all'], {
  XDG_CACHE_HOME: home,
  BYLAW_HISTORY_DAYS: '0',
  ADR_DIRECTORY: '',
  MEMORY_FILE_PATH: '',
});
try {
  process.exitCode = (await main(server)) ? 0 : 1;
} catch (error) {
  process.stderr.write(`error: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 2;
} finally {
  await server.client.close();
}
