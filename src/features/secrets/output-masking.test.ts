import { expect, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { loadHistory } from '../calls/record.ts';

test("the team's patterns mask what is recorded, though results are not masked", async () => {
  vi.stubEnv('BYLAW_HISTORY_DAYS', '1');
  const project = createProject({
    '.bylaw/secrets.yaml': 'version: 1\npatterns:\n  - { name: acme, pattern: ACME-\\d+ }\n',
  });
  await project.call('record_deployment', { environment: 'staging', status: 'success', notes: 'with ACME-4711' });
  for (const kept of [
    project.read('.bylaw/deployments.jsonl'),
    JSON.stringify(await loadHistory(project.workspace.root)),
  ]) {
    expect(kept).toContain('with [REDACTED]');
    expect(kept).not.toContain('4711');
  }
});
