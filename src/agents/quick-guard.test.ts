import { renameSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { createProject } from '../../test/support/project.ts';
import { keepListings } from '../core/workspace/keeping.ts';
import { guard } from './guard.ts';
import { quickGuard } from './quick-guard.ts';

const forbid = (command) => `\`\`\`bylaw\n- { id: no-${command}, forbid-command: ${command} }\n\`\`\`\n`;
const record = (status) => `# 1. Use uv\n\n## Status\n\n${status}\n\n## Decision\n\nUse uv.\n\n${forbid('pip')}`;

afterEach(() => vi.useRealTimers());

test('a command is judged from the stored policy for as long as no source of rules changes', async () => {
  keepListings('on disk');
  const project = createProject({
    '.bylaw/config.yaml': '',
    'docs/adr/0001-uv.md': record('Accepted'),
    'a/b/c.py': '',
  });
  // Nothing is stored of files that have only just been written.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  const event = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'pip list; yarn' } };
  const request = { input: JSON.stringify(event), folder: project.root };
  const afterReload = async () => {
    expect(await quickGuard(request)).toBeUndefined();
    const reply = await guard(request);
    expect(await quickGuard(request)).toEqual(reply);
    return reply.stderr;
  };
  expect(await afterReload()).toContain('forbidden `pip`');

  project.write({ 'a/b/c.py.new': 'x = 1\n' });
  renameSync(project.path('a/b/c.py.new'), project.path('a/b/c.py'));
  expect(await quickGuard(request)).toMatchObject({ exitCode: 2 });

  project.write({ 'docs/adr/0001-uv.md': record('Rejected') });
  expect(await afterReload()).toBe('');
  project.write({ 'a/b/AGENTS.md': '- Be brief.\n', 'AGENTS.md': forbid('yarn') });
  expect(await afterReload()).toContain('forbidden `yarn`');
});
