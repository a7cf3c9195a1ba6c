import { memoize, omit } from 'es-toolkit';
import { stringsAt, valueAt } from '../documents/document.ts';
import type { ChatApi } from './chat.ts';
import type { Endpoint } from './endpoint.ts';
import { complaintOf, type HttpReply, refusal, sendPatiently } from './http.ts';

/** This API neither tells nor sets the context size. Local servers start small, and hosted models are large. */
const ASSUMED_CONTEXT = { local: 4096, hosted: 32_768 };

/** The settings that some servers and models refuse, and the words by which they do. */
const DISPENSABLE = {
  max_tokens: /max_tokens/,
  max_completion_tokens: /max_completion_tokens/,
  temperature: /temperature/,
  response_format: /response.format|schema/i,
};

/** A complaint about the setting itself, which will come again, and not about its value in this request. */
const UNSUPPORTED = /unsupported|not support|unknown|unrecogni[sz]ed|not permitted|max_completion_tokens/i;
/** `max_completion_tokens` counts a model's hidden reasoning as well as its reply. */
const REASONING_TOKENS = 8192;

type Body = Record<string, unknown>;
type Change = (body: Body) => Body;

/** What each model of each server has made Bylaw change, so that it refuses only once in a process. */
const learned = memoize((_model: string): Change[] => []);

function changeFor(refused: string, complaint: string): Change {
  if (refused === 'max_tokens' && complaint.includes('max_completion_tokens'))
    return ({ max_tokens: most, ...rest }) => ({ ...rest, max_completion_tokens: Number(most) + REASONING_TOKENS });
  return (body) => omit(body, [refused]);
}

async function complete(endpoint: Endpoint, wanted: Body, signal: AbortSignal): Promise<HttpReply> {
  const changes = learned(`${endpoint.url} ${wanted.model}`);
  let body = changes.reduce((changed, change) => change(changed), wanted);
  for (;;) {
    const reply = await sendPatiently(endpoint, 'chat/completions', body, signal);
    const complaint = reply.status === 400 || reply.status === 422 ? (complaintOf(reply) ?? '') : '';
    const [refused] = Object.entries(DISPENSABLE).find(([name, sign]) => name in body && sign.test(complaint)) ?? [];
    if (!refused) return reply;
    const change = changeFor(refused, complaint);
    if (UNSUPPORTED.test(complaint)) changes.push((later) => (refused in later ? change(later) : later));
    body = change(body);
  }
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
