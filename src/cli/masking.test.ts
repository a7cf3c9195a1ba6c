import { expect, test } from 'vitest';
import { createProject } from '../../test/support/project.ts';
import { fullName, withSubcommands } from './help.ts';
import { createProgram } from './main.ts';

// A team's own pattern can be planted anywhere: in a title, a name, a path or a line of code.
const SECRET = 'zq7secret';
const SETTINGS = `patterns:\n  - name: planted\n    pattern: ${SECRET}\n`;
const RULE = `- id: no-flask\n  forbid-import: flask\n  message: Ask ${SECRET} first.`;
const record = (title, status, decision) => `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\n${decision}\n`;
const memory = { type: 'entity', name: 'Staging', entityType: 'host', observations: [`Log in with ${SECRET}.`] };
const FILES = {
  'docs/adr/0001-web.md': record(
    `Serve ${SECRET}`,
    'Accepted',
    `See [it](${SECRET}.md).\n\n\`\`\`bylaw\n${RULE}\n\`\`\``,
  ),
  [`docs/adr/0002-${SECRET}.md`]: record('Use httpx', 'Proposed', `We must not use requests, says ${SECRET}.`),
  'AGENTS.md': `- Never use \`eval()\`, says ${SECRET}.\n`,
  '.bylaw/rules/team.yaml': `- { id: ${SECRET}, commit-message: conventional, message: Ask ${SECRET}. }\n`,
  '.importlinter': `[importlinter]\nroot_package = app\n[importlinter:contract:a]\nname = ${SECRET}\ntype = own\n`,
  'app.py': `import flask  # ${SECRET}\n\n\ndef ${SECRET}(a, b, c, d, e, f, g, h, i=[]):\n    return flask, i\n`,
  '.bylaw/memory.jsonl': `${JSON.stringify(memory)}\n`,
  '.bylaw/practices/team/hosts.yaml': `title: Hosts of ${SECRET}\ndescription: Log in with ${SECRET}.\n`,
  'schemas/host.schema.json': '{"type":"object","additionalProperties":false}',
  'data/identity.yaml': 'asset: {name: Shop}\n',
  'data/state.yaml': 'pending: []\n',
  'data/host.yaml': `${SECRET}: 1\n`,
};
const edit = { hook_event_name: 'PostToolUse', tool_name: 'Write', tool_input: { file_path: 'app.py' } };

/** For each command, the arguments of runs that print the secret. */
const RUNS = {
  init: [['--dry-run']],
  review: [[], ['--format', 'json'], ['--format', 'sarif'], ['--format', 'github']],
  context: [['app.py'], ['app.py', '--format', 'json']],
  'adr list': [[], ['--format', 'json']],
  'adr show': [['1'], ['1', '--format', 'json'], ['99']],
  'adr new': [['Rotate', SECRET]],
  'adr accept': [['2']],
  'adr supersede': [['1', '2']],
  'adr lint': [[]],
  'adr graph': [[]],
  'adr suggest': [[]],
  'rules list': [[], ['--format', 'json']],
  'rules suggest': [[], ['--format', 'json']],
  'rules test': [['--format', 'json']],
  'rules coverage': [[], ['--format', 'json']],
  'rules import': [[], ['--format', 'json']],
  'rules message': [['AGENTS.md'], ['AGENTS.md', '--format', 'json']],
  practices: [['hosts'], ['team']],
  ask: [['martin', 'app.py']],
  'memory search': [['staging'], ['--format', 'json']],
  'memory import': [[`${SECRET}.jsonl`]],
  'memory export': [[], ['--format', 'json']],
  'kb check': [[]],
  doctor: [[]],
  hook: [[]],
  call: [['read_graph']],
  read: [['memory://knowledge-graph']],
};
/** These print only counts and addresses. What they serve is read through the pipeline. */
const QUOTE_NOTHING = ['memory compact', 'model pull', 'serve', 'ui', 'lsp', 'resident status', 'resident stop'];

test('every command is listed here', () => {
  const commands = withSubcommands(createProgram(() => {})).filter(({ commands }) => commands.length === 0);
  expect(commands.map((command) => fullName(command).replace('bylaw ', '')).sort()).toEqual(
    [...Object.keys(RUNS), ...QUOTE_NOTHING].sort(),
  );
});

const rows = Object.entries(RUNS).flatMap(([name, runs]) =>
  runs.map((args) => [...name.split(' '), ...args].join(' ')),
);

test.each(rows)('bylaw %s prints no secret under BYLAW_MASK_OUTPUT', (line) => {
  function printed(env) {
    const project = createProject({ ...FILES, '.bylaw/secrets.yaml': SETTINGS });
    if (line === 'doctor') project.write({ '.bylaw/config.yaml': `${SECRET}: 1\n` });
    const input = JSON.stringify({ ...edit, cwd: project.root });
    const { stdout, stderr } = project.run([...line.split(' '), '--root', project.root], { env, input });
    return stdout + stderr;
  }
  expect(printed({})).toContain(SECRET);
  const masked = printed({ BYLAW_MASK_OUTPUT: 'full' });
  expect(masked).toContain('REDACTED');
  expect(masked).not.toContain(SECRET);
});
