import { expect, test, vi } from 'vitest';
import { serveModel } from '../../../test/support/model.ts';
import { createProject } from '../../../test/support/project.ts';
import { commandFor } from './cloud-drafting.ts';

const WISH = { provider: 'aws', parameters: {}, llmInstructions: 'Which machines run in Ireland?' };
const reply = (name, value) => ({ action: 'ec2 describe-instances', options: [{ name, values: [value] }] });

test("a model's command gets no more trust than a caller's", async () => {
  await serveModel([reply('region', 'eu-west-1'), reply('profile', 'admin')]);
  const project = createProject({}, { allowExec: true, allowNetwork: true });
  expect(await commandFor(project.workspace, WISH, {})).toMatchObject({
    args: ['ec2', 'describe-instances', '--region', 'eu-west-1', '--output', 'json'],
    isRead: true,
  });
  expect((await project.fail('llm_cloud_management', WISH)).message).toContain('--profile could set');
});

test('without a model, the action stands and the caller is told', async () => {
  const [{ workspace }, warn] = [createProject(), vi.fn()];
  expect((await commandFor(workspace, { ...WISH, action: 's3 ls' }, { warn })).args).toContain('ls');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('llmInstructions was not used'));
  await expect(commandFor(workspace, WISH, {})).rejects.toThrow('not reachable');
});
