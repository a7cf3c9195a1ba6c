import type { Endpoint } from './endpoint.ts';

export interface ChatRequest {
  model: string;
  messages: { role: 'system' | 'user'; content: string }[];
  /** The JSON Schema that the reply is held to. */
  schema: object;
  contextTokens: number;
  replyTokens: number;
}

export interface ChatReply {
  text: string;
  /** The model ran out of room before it had finished. */
  isCut: boolean;
  promptTokens: unknown;
}

/** What differs between Ollama's API and OpenAI's. */
export interface ChatApi {
  /** The model to ask, and how many tokens it can take. */
  choose(endpoint: Endpoint, signal: AbortSignal): Promise<{ name: string; contextTokens: number }>;
  chat(endpoint: Endpoint, request: ChatRequest, signal: AbortSignal): Promise<ChatReply>;
}
