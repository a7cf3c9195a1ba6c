import * as z from 'zod';
import { eitherSignal } from '../async.ts';
import { BylawError, throwIfCancelled } from '../errors.ts';
import { limit } from '../limits.ts';
import type { ChatRequest } from './chat.ts';
import { configuredEndpoint } from './endpoint.ts';
import { ollama } from './ollama.ts';
import { openai } from './openai.ts';
import { findJson, withoutThinking } from './reply.ts';

export interface ModelOptions {
  /** Hides secrets. Every message passes through it before it leaves the process. */
  mask(text: string): string | Promise<string>;
  signal?: AbortSignal;
}

export interface Question {
  instructions: string;
  prompt: string;
  /** What the reply is held to. Hosted models want every field required. */
  schema: z.ZodType;
}

export interface Answer {
  /** The reply without its thinking. */
  text: string;
  /** The JSON in it, if any. Not every server enforces the schema, so it may have any shape. */
  value: unknown;
  isCut: boolean;
}

export interface Model {
  name: string;
  contextTokens: number;
  /** The most UTF-8 bytes that a question's instructions and prompt may take together. */
  room: number;
  ask(question: Question): Promise<Answer>;
}

/** Numbered code takes 2.5 to 2.9 bytes a token in the small vocabulary of SmolLM2. */
const BYTES_PER_TOKEN = 2.5;
const REPLY_TOKENS = 1024;
/** Ollama loads a model anew for each context size, so sizes go in few steps. */
const SMALLEST_CONTEXT = 4096;

function tooLong(name: string): BylawError {
  return new BylawError('unavailable', `The question does not fit the context of ${name}.`, [
    'Set BYLAW_MODEL_CONTEXT to the number of tokens that the server really takes.',
  ]);
}

function statedContext(): number | undefined {
  const stated = process.env.BYLAW_MODEL_CONTEXT;
  if (!stated) return undefined;
  if (/^[1-9]\d{3,}$/.test(stated)) return Number(stated);
  throw new BylawError('unavailable', `BYLAW_MODEL_CONTEXT must be 1000 tokens or more, not "${stated}".`, [
    'Write a whole number, such as 8192.',
  ]);
}

/** A server that drops part of a prompt reports a count that is exactly its context size, and too low for the text. */
function wasTruncated(promptTokens: unknown, bytes: number): boolean {
  const count = Number(promptTokens);
  return count >= 1024 && count % 1024 === 0 && count < bytes / BYTES_PER_TOKEN;
}

/** Gives all the work with one model a single deadline, and tells its passing from a cancellation. */
function withDeadline(
  signal: AbortSignal | undefined,
): <Result>(work: (stop: AbortSignal) => Promise<Result>) => Promise<Result> {
  const ms = limit('modelMs');
  const deadline = AbortSignal.timeout(ms);
  return async (work) => {
    try {
      return await work(eitherSignal(deadline, signal));
    } catch (error) {
      throwIfCancelled(signal);
      if (!deadline.aborted) throw error;
      throw new BylawError('unavailable', `The model timed out after ${ms / 1000} s.`, [
        'Raise BYLAW_MAX_MODEL_MS, or use a smaller model.',
      ]);
    }
  };
}

/** The configured model, for the length of one call. It and its `ask` throw a `BylawError` that names any cause. */
export async function openModel({ mask, signal }: ModelOptions): Promise<Model> {
  const endpoint = configuredEndpoint();
  const api = endpoint.api === 'ollama' ? ollama : openai;
  const inTime = withDeadline(signal);
  const { name, contextTokens: known } = await inTime((stop) => api.choose(endpoint, stop));
  const contextTokens = statedContext() ?? known;
  const replyTokens = Math.min(REPLY_TOKENS, Math.floor(contextTokens / 4));
  const room = Math.floor((contextTokens - replyTokens) * BYTES_PER_TOKEN);

  const ask = async ({ instructions, prompt, schema }: Question): Promise<Answer> => {
    const messages: ChatRequest['messages'] = [
      { role: 'system', content: await mask(instructions) },
      { role: 'user', content: await mask(prompt) },
    ];
    const bytes = messages.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0);
    if (bytes > room) throw tooLong(name);
    const needed = 2 ** Math.ceil(Math.log2(Math.max(bytes / BYTES_PER_TOKEN + replyTokens, SMALLEST_CONTEXT)));
    const { $schema: _dialect, ...format } = z.toJSONSchema(schema);
    const request = {
      model: name,
      messages,
      schema: format,
      contextTokens: Math.min(needed, contextTokens),
      replyTokens,
    };
    const reply = await inTime((stop) => api.chat(endpoint, request, stop));
    if (wasTruncated(reply.promptTokens, bytes)) throw tooLong(name);
    const text = withoutThinking(reply.text);
    return { text, value: await findJson(text), isCut: reply.isCut };
  };
  return { name, contextTokens, room, ask };
}

/** The cause and the fix of a model's failure, for a caller that carries on without it. Anything else goes on up. */
export function explainModelFailure(error: unknown): string {
  if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
  return [error.message, ...error.suggestions].join(' ');
}
