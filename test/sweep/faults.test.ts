import { expect, test } from 'vitest';
import { getPrompt } from '../../src/catalog/pipeline/get-prompt.ts';
import { createProject } from '../support/project.ts';

test('an error that quotes long input keeps its start and its end', async () => {
  const { message } = await createProject().fail('analyze_code', { code: 'x', language: `a${'🙂'.repeat(30_000)}z` });
  expect(message).toMatch(/a🙂+ \[57,\d{3} characters left out\] 🙂+z/u);
});

test('half a surrogate pair, in an argument or a file, can be part of a URI', async () => {
  const line = { timestamp: '2026-01-05', environment: 'eu\ud800', status: 'success' };
  const project = createProject({ '.bylaw/deployments.jsonl': JSON.stringify(line) });
  expect(await project.resource('adr://deployment_status')).toContain('adr://deployment/eu%EF%BF%BD');
  const prompt = getPrompt('pattern_detection_prompt', { pattern: '\ud800' }, project.request);
  await expect(prompt).rejects.toMatchObject({ type: 'not_found' });
});

test.each(['python', 'c', 'javascript', 'typescript'])('%s that is no code at all is answered', async (language) => {
  const project = createProject();
  for (const code of ['!', '\0', 'C:\\new.md']) {
    expect(await project.call('analyze_code', { code, language })).toMatchObject({ functions: [], totalLines: 1 });
    expect((await project.call('review_code', { code, language })).summary).toMatch(/finding/);
  }
});
