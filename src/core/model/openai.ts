import { stringsAt, valueAt } from '../documents/document.ts';
import type { ChatApi } from './chat.ts';
import type { Endpoint } from './endpoint.ts';
import { complaintOf, type HttpReply, refusal, sendPatiently } from './http.ts';

/** This API neither tells nor sets the context size. Local servers start small, and hosted models are large. */
const ASSUMED_CONTEXT = { local: 4096, hosted: 32_768 };

/** The settings that some servers and models refuse, and the words by which they do. */
const DISPENSABLE = {
  max_tokens: /max_tokens/,
  temperature: /temperature/,
  response_format: /response.format|schema/i,
};

async function complete(endpoint: Endpoint, body: Record<string, unknown>, signal: AbortSignal): Promise<HttpReply> {
  const reply = await sendPatiently(endpoint, 'chat/completions', body, signal);
  const complaint = reply.status === 400 || reply.status === 422 ? (complaintOf(reply) ?? '') : '';
  const [refused] = Object.entries(DISPENSABLE).find(([name, sign]) => name in body && sign.test(complaint)) ?? [];
  if (!refused) return reply;
  const { [refused]: _, ...rest } = body;
  return complete(endpoint, rest, signal);
}

export const openai: ChatApi = {
  async choose({ model = '', url }) {
    return { name: model, contextTokens: ASSUMED_CONTEXT[url.protocol === 'https:' ? 'hosted' : 'local'] };
  },

  async chat(endpoint, { model, messages, schema, replyTokens }, signal) {
    const format = { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } };
    const body = { model, messages, temperature: 0, max_tokens: replyTokens, response_format: format };
    const reply = await complete(endpoint, body, signal);
    const [choice] = [valueAt(reply.body, ['choices'])].flat();
    if (reply.status !== 200 || !choice) {
      const suspects =
        reply.status === 401 || reply.status === 403 ? 'OPENAI_API_KEY' : 'BYLAW_MODEL and OPENAI_BASE_URL';
      throw refusal(endpoint, reply, `Check ${suspects}.`);
    }
    const parts = [valueAt(choice, ['message', 'content'])].flat();
    return {
      text: parts.flatMap((part) => (typeof part === 'string' ? part : stringsAt(part, ['text']))).join(''),
      isCut: valueAt(choice, ['finish_reason']) === 'length',
      promptTokens: valueAt(reply.body, ['usage', 'prompt_tokens']),
    };
  },
};
