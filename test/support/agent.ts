import { guard } from '../../src/agents/guard.ts';
import { applyPlan } from '../../src/features/setup/apply.ts';
import { planSetup } from '../../src/features/setup/plan.ts';
import { record } from './decisions.ts';
import { createProject } from './project.ts';

const AGENTS = `# Shop

Never use pip, since uv keeps the lock file.

\`\`\`bylaw
- { id: no-pip, forbid-command: pip, use: uv add }
\`\`\`
`;

const RULES = `- { id: frozen, forbid-change: [migrations/**, .env], message: Migrations are generated. }
- { id: conventional, commit-message: conventional }
- { id: api-notes, in: api/**, require-change: CHANGELOG.md }
- { id: api-tested, in: api/*.py, require-companion: 'tests/test_{name}.py' }
`;

export const PURE = 'total = 1\n';
export const BREACH = 'import redis\n\ncache = redis.Redis()\n';

/** A committed project with a rule of each sort that the guard knows. */
export function guardedProject(more = {}) {
  const project = createProject({
    'AGENTS.md': AGENTS,
    '.gitignore': '.env\n.env.local\nnode_modules\n',
    '.bylaw/rules/team.yaml': RULES,
    'docs/adr/0001-pure-domain.md': `${record('Pure domain').replace(/## Decision[\s\S]*/, '')}## Decision

The domain never talks to a cache.

\`\`\`bylaw
- { id: pure, in: domain/**, forbid-import: redis, message: Pass the value in. }
\`\`\`
`,
    'domain/cart.py': PURE,
    ...more,
  });
  project.commit();
  return project;
}

/** Sends events to the guard as a client would. `text` is all that came back, and `json` its stdout. */
export function agentIn(project, client = undefined, common = { session_id: 's', cwd: project.root }) {
  const send = async (name, fields = {}) => {
    const input = JSON.stringify({ hook_event_name: name, ...common, ...fields });
    const reply = await guard({ client, input, folder: project.root });
    return {
      ...reply,
      text: reply.stdout + reply.stderr,
      json: reply.stdout[0] === '{' ? JSON.parse(reply.stdout) : undefined,
    };
  };
  const before = (tool_name, tool_input) => send('PreToolUse', { tool_name, tool_input });
  return {
    send,
    before,
    start: (source = 'startup') => send('SessionStart', { source }),
    stop: (fields) => send('Stop', fields),
    run: (command) => before('Bash', { command }),
    write: (path, content) => before('Write', { file_path: project.path(path), content }),
  };
}

/** Writes what `init` does for these clients. */
export async function connect({ workspace }, clients) {
  const options = { clients: clients.split(','), hook: true, rules: false, baseline: false };
  await applyPlan(workspace, await planSetup(workspace, options, {}), {});
}
