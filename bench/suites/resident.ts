import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sumBy } from 'es-toolkit';
import { plural } from '../../src/core/strings.ts';
import { TIMESTAMP_GRAIN_MS } from '../../src/core/workspace/stamps.ts';
import { tellResidents } from '../../src/resident/control.ts';
import { BYLAW, type Comparison, childrenOf, mediansInTurn, memoryOf, run, timed } from '../measure.ts';
import { pythonCorpus, pythonSources, pythonTools } from '../peers.ts';
import { copies, hasRun, RUFF, timeRuff } from '../python.ts';

const LAYERS = ['django.contrib', 'django.db', 'django.utils'];
const RULES = [
  { id: 'layers', layers: LAYERS.map((name) => name.replace('.', '/')), transitive: true },
  { id: 'no-requests', 'forbid-import': 'requests' },
  { id: 'cycles', in: 'httpx/**', 'no-cycles': true },
  { id: 'no-force', 'forbid-command': 'git push --force' },
];
const CONTRACT = `[importlinter]
root_package = django
[importlinter:contract:layers]
name = layers
type = layers
layers =
${LAYERS.map((name) => `    ${name}\n`).join('')}`;

const EDITED = 'httpx/_auth.py';
/** Extra certificates would make a bare `node` three times as slow, and every ratio to it easy. */
const PLAIN = { NODE_EXTRA_CA_CERTS: undefined, CI: undefined };
const WARM = { ...PLAIN, BYLAW_RESIDENT: undefined };

async function createProject(source: string, count: number, rules: object[]): Promise<{ root: string; files: string }> {
  const root = copies(source, count);
  mkdirSync(join(root, '.bylaw/rules'), { recursive: true });
  writeFileSync(join(root, '.bylaw/rules/team.yaml'), JSON.stringify(rules));
  const git = (...args: string[]): Promise<string> => run('git', args, { cwd: root });
  await git('init', '--quiet');
  await git('add', '--all');
  await git('-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', 'commit', '-qm', 'Start');
  return { root, files: plural((await git('ls-files')).split('\n').length - 1, 'file') };
}

function hook(cwd: string, event: object, env: NodeJS.ProcessEnv, exitCode = 0): Promise<number> {
  const stdin = JSON.stringify({ session_id: 'bench', cwd, ...event });
  const succeeded = (code: number): boolean => code === exitCode;
  return timed(() => run(process.execPath, [BYLAW, 'hook'], { cwd, stdin, env, succeeded, isQuiet: exitCode > 0 }));
}

async function startResident(root: string): Promise<number> {
  await hook(root, { hook_event_name: 'SessionStart', source: 'startup' }, WARM);
  for (let attempt = 0; attempt < 600; attempt++) {
    const [status] = await tellResidents(root, 'status');
    if (status) return status.pid;
    await sleep(100);
  }
  throw new Error('No resident started.');
}

let edits = 0;

/** The two hooks around an edit that gives the file a text that it never had. */
function editing(root: string): { before(): Promise<number>; after(): Promise<number> } {
  const path = join(root, EDITED);
  const original = readFileSync(path, 'utf8');
  let content = original;
  const event = (name: string): object => ({
    hook_event_name: name,
    tool_name: 'Write',
    tool_input: { file_path: path, content },
  });
  return {
    before() {
      content = `${original}# edit ${edits++}\n`;
      return hook(root, event('PreToolUse'), WARM);
    },
    after() {
      // Clients save by a rename, which changes the folder too.
      writeFileSync(`${path}.new`, content);
      renameSync(`${path}.new`, path);
      return hook(root, event('PostToolUse'), WARM);
    },
  };
}

function reviewAfterEdit(root: string, path: string, ...args: string[]): Promise<number> {
  appendFileSync(join(root, path), `# edit ${edits++}\n`);
  return timed(() => run(process.execPath, [BYLAW, 'review', ...args], { cwd: root, env: WARM, succeeded: hasRun }));
}

async function againstImportLinter(root: string): Promise<Comparison> {
  const lintImports = join(await pythonTools('import-linter==2.18'), 'lint-imports');
  writeFileSync(join(root, '.importlinter'), CONTRACT);
  await startResident(root);
  const { ours, theirs } = await mediansInTurn(7, {
    ours: () => reviewAfterEdit(root, 'django/shortcuts.py', '--only', 'decisions'),
    theirs: () => timed(() => run(lintImports, [], { cwd: root, succeeded: hasRun })),
  });
  const what = 'Warm `bylaw review --only decisions` after an edit, layers of Django';
  return { what, unit: 'ms', ours, peer: 'import-linter, with its cache', theirs, atMost: 1 };
}

async function onCorpus(one: { root: string; files: string }, ten: typeof one): Promise<Comparison[]> {
  const [pid] = [await startResident(one.root), await startResident(ten.root)];
  const [small, large] = [editing(one.root), editing(ten.root)];
  const shell = (command: string): object => ({
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command },
  });
  await hook(one.root, shell('git push --force'), PLAIN, 2);
  const hooks = {
    node: () => timed(() => run(process.execPath, ['-e', '0'], { env: PLAIN })),
    before: small.before,
    after: small.after,
    beforeInTen: large.before,
    afterInTen: large.after,
    command: () => hook(one.root, shell('git add -A && git push'), PLAIN),
  };
  // Files written a moment ago are read again on every request, which is not the usual state of a project.
  await sleep(TIMESTAMP_GRAIN_MS);
  await mediansInTurn(15, hooks);
  const { node, before, after, beforeInTen, afterInTen, command } = await mediansInTurn(31, hooks);
  await tellResidents(ten.root, 'stop');

  await reviewAfterEdit(one.root, EDITED);
  const { review, ruff } = await mediansInTurn(7, {
    review: () => reviewAfterEdit(one.root, EDITED),
    ruff: () => timeRuff(one.root),
  });
  const memory = sumBy([pid, ...childrenOf(pid)], (each) => memoryOf(each));

  const againstNode = { unit: 'ms', peer: '`node -e 0`', theirs: node, atMost: 2.5 } as const;
  const onTen = { unit: 'ms', peer: `The same on ${one.files}`, atMost: 1.3 } as const;
  return [
    { what: `Warm hook before a write of 348 lines, ${one.files}`, ours: before, ...againstNode },
    { what: 'Warm hook after that write', ours: after, ...againstNode },
    { what: `The hook before the write, ${ten.files}`, ours: beforeInTen, theirs: before, ...onTen },
    { what: `The hook after the write, ${ten.files}`, ours: afterInTen, theirs: after, ...onTen },
    { what: `A hook that judges a shell command, with no resident, ${one.files}`, ours: command, ...againstNode },
    {
      what: `Warm \`bylaw review\` after an edit, ${one.files}`,
      unit: 'ms',
      ours: review,
      peer: RUFF,
      theirs: ruff,
      atMost: 1,
    },
    {
      what: 'Memory of that resident with its analysers',
      unit: 'MB',
      ours: memory,
      peer: 'The limit',
      theirs: 500,
      atMost: 1,
    },
  ];
}

export async function resident(): Promise<Comparison[]> {
  const corpus = copies(await pythonCorpus(), 1);
  // These bring it to 5,000 files.
  mkdirSync(join(corpus, 'app'));
  for (let number = 0; number < 1000; number++)
    writeFileSync(join(corpus, `app/part${number}.py`), 'from django.db import models\n\nFIELD = models.TextField()\n');
  const [one, ten] = [await createProject(corpus, 1, RULES), await createProject(corpus, 10, RULES)];
  const django = await createProject(await pythonSources('django==5.2'), 1, RULES.slice(0, 1));
  try {
    return [...(await onCorpus(one, ten)), await againstImportLinter(django.root)];
  } finally {
    for (const { root } of [one, ten, django]) await tellResidents(root, 'stop');
  }
}
