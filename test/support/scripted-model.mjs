// Runs a coding client against a model that replays a script, and prints what the model was sent.
// It is started inside the client's network namespace, where the port is its own.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const { port, api, steps, command } = await json(process.stdin);
const requests = [];

/** Each gives the events of one answer. A step is a tool call, or the text that ends a turn. */
const APIS = {
  responses({ tool, args, text }, id) {
    const call =
      typeof args === 'string'
        ? { type: 'custom_tool_call', name: tool, input: args, call_id: id }
        : { type: 'function_call', name: tool, arguments: JSON.stringify(args), call_id: id };
    const item = tool ? call : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text }] };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id } },
    ];
  },
  gemini({ tool, args, text }) {
    const parts = [tool ? { functionCall: { name: tool, args } } : { text }];
    return [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }];
  },
};

const server = createServer(async (request, response) => {
  const body = await json(request).catch(() => ({}));
  // A request without tools is the client's own business, such as a title for the session.
  if (!body.tools?.length) return response.writeHead(404).end();
  const step = steps[requests.push(JSON.stringify(body)) - 1] ?? { text: 'There is nothing more to say.' };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(
    APIS[api](step, `step_${requests.length}`)
      .map((event) => `data: ${JSON.stringify(event)}\n\n`)
      .join(''),
  );
}).listen(port, '127.0.0.1');

let output = '';
const client = spawn(command[0], command.slice(1), { stdio: ['ignore', 'pipe', 'pipe'] });
for (const stream of [client.stdout, client.stderr]) stream.on('data', (chunk) => (output += chunk));
client.on('exit', (status) => {
  server.close();
  process.stdout.write(JSON.stringify({ status, output, requests }), () => process.exit());
});
