import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { allClients } from '../../features/setup/clients.ts';

test("no tool can write a client's config, hooks or plugins, nor a hook manager's file", async () => {
  const { workspace } = createProject();
  const ofClients = allClients().flatMap(({ file, hooks }) => [file, hooks?.file].filter(Boolean));
  for (const path of [...ofClients, '.github/copilot/settings.json', 'app/.pre-commit-config.yaml', 'lefthook.yml'])
    await expect(
      workspace.update(path, () => '{}'),
      path,
    ).rejects.toMatchObject({ type: 'permission_denied' });
  expect(await workspace.update('.github/copilot-instructions.md', () => '# Ours\n')).toBe(true);
});
