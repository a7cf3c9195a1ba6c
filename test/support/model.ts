import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

export const CART = `class ShoppingCart {
  constructor() {
    this.items = [];
  }
  addItem(item) {
    this.items.push(item);
  }
  calculateTotal() {
    return this.items.reduce((sum, item) => sum + item.price, 0);
  }
  checkout() {
    return this.calculateTotal() * 1.0825;
  }
}
`;

/** Sets variables until the test ends. */
export function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/**
 * A server with the APIs of Ollama and OpenAI, which OLLAMA_HOST names until the test ends. Each chat gets the next
 * reply, and the last one repeats: the model's text, a value to send as its JSON, or a function that takes the response.
 */
export async function serveModel(
  replies,
  { models = [{ name: 'tiny:latest' }], contextLength = 8192, running = [] } = {},
) {
  const chats = [];
  const server = createServer(async (request, response) => {
    const send = (body) => response.end(JSON.stringify(body));
    if (request.url === '/api/tags') return send({ models });
    if (request.url === '/api/ps') return send({ models: running });
    const body = await json(request);
    if (request.url === '/api/show') return send({ model_info: { 'llama.context_length': contextLength } });
    chats.push({ ...body, path: request.url, authorization: request.headers.authorization });
    const reply = replies[Math.min(chats.length, replies.length) - 1];
    if (typeof reply === 'function') return reply(response);
    const message = { role: 'assistant', content: typeof reply === 'string' ? reply : JSON.stringify(reply) };
    return send(request.url === '/api/chat' ? { message, done: true } : { choices: [{ message }] });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  setVariables({ OLLAMA_HOST: origin });
  return { origin, chats };
}

/** A reply for `serveModel` at the level of HTTP. */
export function httpReply(status, body, headers = {}) {
  return (response) => response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
}
