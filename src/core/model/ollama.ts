import { entriesAt, stringsAt, valueAt } from '../documents/document.ts';
import { BylawError } from '../errors.ts';
import { readDataLines } from '../package.ts';
import type { ChatApi } from './chat.ts';
import { describeAddress, type Endpoint } from './endpoint.ts';
import { complaintOf, refusal, send, sendPatiently } from './http.ts';

const ASSUMED_CONTEXT = 8192;
/** A larger context takes memory that a laptop may not have. */
const LARGEST_CONTEXT = 16_384;

function preferredModels(): string[] {
  return readDataLines('preferred-models.txt');
}

function notPulled(endpoint: Endpoint, model: string): BylawError {
  return new BylawError('unavailable', `The model ${model} is not pulled at ${describeAddress(endpoint)}.`, [
    `Run "ollama pull ${model}", or name another in OLLAMA_MODEL.`,
  ]);
}

/** A cloud model would send the code away, so it is used only when it is named. */
function isLocalChatModel(entry: unknown): boolean {
  const labels = [...stringsAt(entry, ['name']), ...stringsAt(entry, ['details', 'family'])];
  return !valueAt(entry, ['remote_host']) && !labels.some((label) => /embed|bert|[:-]cloud$/i.test(label));
}

async function bestPulledModel(endpoint: Endpoint, signal: AbortSignal): Promise<string> {
  const listed = valueAt((await send(endpoint, 'api/tags', undefined, signal)).body, ['models']);
  const pulled = [listed]
    .flat()
    .filter(isLocalChatModel)
    .flatMap((entry) => stringsAt(entry, ['name']));
  const preferred = preferredModels();
  const ofFamily = (wanted: string): string[] => pulled.filter((name) => name.split(':')[0] === wanted.split(':')[0]);
  const ranked = preferred.flatMap((wanted) => (pulled.includes(wanted) ? wanted : ofFamily(wanted)));
  return String(ranked[0] ?? pulled[0] ?? preferred[0]);
}

/** The context size with which the model is running, or 0. Asking for any other size would load it anew. */
async function loadedContext(endpoint: Endpoint, model: string, signal: AbortSignal): Promise<number> {
  const running = valueAt((await send(endpoint, 'api/ps', undefined, signal)).body, ['models']);
  const own = [running].flat().find((entry) => [model, `${model}:latest`].includes(String(valueAt(entry, ['name']))));
  return Number(valueAt(own, ['context_length'])) || 0;
}

export const ollama: ChatApi = {
  async choose(endpoint, signal) {
    const name = endpoint.model ?? (await bestPulledModel(endpoint, signal));
    const { body } = await send(endpoint, 'api/show', { model: name }, signal);
    const [, length] = entriesAt(body, ['model_info']).find(([key]) => /^[^.]+\.context_length$/.test(key)) ?? [];
    return { name, contextTokens: Math.min(Number(length) || ASSUMED_CONTEXT, LARGEST_CONTEXT) };
  },

  async chat(endpoint, { model, messages, schema, contextTokens, replyTokens }, signal) {
    const context = Math.max(contextTokens, await loadedContext(endpoint, model, signal));
    const options = { temperature: 0, num_ctx: context, num_predict: replyTokens };
    // Without `truncate`, Ollama drops whatever does not fit and says nothing. `shift` would make it load the model anew.
    const body = { model, messages, format: schema, stream: false, think: false, truncate: false, options };
    const reply = await sendPatiently(endpoint, 'api/chat', body, signal);
    if (reply.status === 404 && /model.*not found/i.test(complaintOf(reply) ?? '')) throw notPulled(endpoint, model);
    const text = valueAt(reply.body, ['message', 'content']);
    if (reply.status !== 200 || typeof text !== 'string')
      throw refusal(
        endpoint,
        reply,
        reply.status === 401 ? 'Check OLLAMA_API_KEY.' : "Check OLLAMA_HOST, and see Ollama's log.",
      );
    const isCut = valueAt(reply.body, ['done_reason']) === 'length';
    return { text, isCut, promptTokens: valueAt(reply.body, ['prompt_eval_count']) };
  },
};
