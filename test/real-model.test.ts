import { beforeEach, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { openModel } from '../src/core/model/model.ts';
import { CART, setVariables } from './support/model.ts';
import { createProject } from './support/project.ts';

// See "Testing with a real model" in docs/experts.md.
const { BYLAW_TEST_OLLAMA_URL: url, BYLAW_TEST_MODEL: model } = process.env;
const SETTINGS = {
  ollama: (name) => ({ OLLAMA_HOST: url, OLLAMA_MODEL: name }),
  openai: (name) => ({ OPENAI_BASE_URL: `${url}/v1`, BYLAW_MODEL: name }),
};

describe.skipIf(!url || !model).each(['ollama', 'openai'])('a real Ollama server, over the %s API', (api) => {
  const project = createProject({}, { readOnly: true });
  beforeEach(() => setVariables({ ...SETTINGS[api](model), BYLAW_MAX_MODEL_MS: '110000' }));

  test('answers the probe in the schema', async () => {
    expect(await project.call('check_ai_execution_status')).toMatchObject({
      available: true,
      api,
      model,
      followsSchema: true,
    });
  });

  test('holds a reply to a schema that the question does not mention', async () => {
    const schema = z.object({ colour: z.enum(['teal', 'ochre']) });
    const { value } = await (await openModel({ mask: (text) => text })).ask({
      instructions: 'Be brief.',
      prompt: 'Hello',
      schema,
    });
    expect(schema.safeParse(value).success).toBe(true);
  });

  test('reviews code', async () => {
    const result = await project.call('ask_bob', { code: CART });
    expect(result).toMatchObject({ source: 'model', model, findings: [{ rule: 'magic-number' }] });
    for (const [, line] of result.suggestions.join().matchAll(/line (\d+)/gi)) expect(Number(line)).toBeLessThan(15);
  });

  test('names a model that is not pulled', async () => {
    setVariables(SETTINGS[api]('absent'));
    const { source, notice } = await project.call('ask_bob', { code: CART });
    expect([source, notice]).toEqual(['static', expect.stringMatching(/ollama pull absent|'absent' not found/)]);
  });

  test.runIf(api === 'ollama')('refuses a prompt that overflows the context, and does not cut it', async () => {
    setVariables({ BYLAW_MODEL_CONTEXT: '1024' });
    // Each digit is a token, so this is far denser than any estimate.
    const question = { instructions: '', prompt: '1 2 3 '.repeat(300), schema: z.object({}) };
    await expect((await openModel({ mask: (text) => text })).ask(question)).rejects.toThrow(
      'exceeds the context length',
    );
  });
});
