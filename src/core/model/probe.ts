import * as z from 'zod';
import { configuredEndpoint, describeAddress } from './endpoint.ts';
import { explainModelFailure, openModel } from './model.ts';

export const modelStatusSchema = z.object({
  available: z.boolean().describe('Whether the model answered a question just now.'),
  api: z.enum(['ollama', 'openai']).optional(),
  endpoint: z.string().optional(),
  model: z.string().optional(),
  contextTokens: z.int().optional(),
  followsSchema: z.boolean().optional().describe('Whether its answer was the JSON that was asked for.'),
  latencyMs: z.int().optional(),
  problem: z.string().optional(),
});

type ModelStatus = z.infer<typeof modelStatusSchema>;

/** Puts one tiny question to the configured model, and tells how far it got. */
export async function probeModel(signal?: AbortSignal): Promise<ModelStatus> {
  const status: ModelStatus = { available: false };
  try {
    const endpoint = configuredEndpoint();
    Object.assign(status, { api: endpoint.api, endpoint: describeAddress(endpoint), model: endpoint.model });
    const model = await openModel({ mask: (text) => text, signal });
    status.model = model.name;
    const schema = z.object({ ready: z.boolean() });
    const started = performance.now();
    const { value } = await model.ask({ instructions: 'Answer in JSON.', prompt: 'Reply {"ready": true}.', schema });
    return {
      ...status,
      available: true,
      contextTokens: model.contextTokens,
      followsSchema: schema.safeParse(value).success,
      latencyMs: Math.round(performance.now() - started),
    };
  } catch (error) {
    return { ...status, problem: explainModelFailure(error) };
  }
}
