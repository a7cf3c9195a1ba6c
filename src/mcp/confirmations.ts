// From the protocol of 2026 a question to the person is the reply, and the client repeats the request with the answer.
// The call waits in between, rather than run again: so an answer serves once, for the very action that was shown, and
// what the call did before it asked is not done twice.
import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Confirmation, Request } from '../catalog/call.ts';
import { isRecord } from '../core/documents/document.ts';
import { BylawError } from '../core/errors.ts';
import { compareText, sha256 } from '../core/strings.ts';
import {
  askByRequest,
  CANNOT_ASK,
  type Connection,
  canElicit,
  confirmationOf,
  formFor,
  UNANSWERED,
} from './elicitation.ts';
import { deliverAnswer, expectAnswer } from './questions.ts';
import { progressReporter, toolError } from './replies.ts';
import { SESSION_HEADER, sessionCanElicit } from './session-id.ts';
import { askOnStream } from './stream-question.ts';

type Params = CallToolRequest['params'];
type Reply = CallToolResult | InputRequiredResult;
/** How a running call reaches its client. */
type Line = Pick<Request, 'ask' | 'signal' | 'progress'>;
type Run = (line: Line) => Promise<CallToolResult>;

/** The same for the same call, in whatever order its fields come. */
function subjectOf({ name, arguments: args }: Params): string {
  const inOrder = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value;
  return sha256(JSON.stringify([name, args], inOrder));
}

function runInRounds(params: Params, first: ServerContext, run: Run): Promise<Reply> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  let reply = (_reply: Reply): void => {};
  let progress: Line['progress'];
  let lastQuestion: Promise<unknown> = Promise.resolve();

  const openRound = (context?: ServerContext): Promise<Reply> => {
    const signal = context?.mcpReq.signal;
    progress = context && progressReporter(context);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    return new Promise((resolve) => {
      reply = (value) => {
        signal?.removeEventListener('abort', abort);
        progress = undefined;
        resolve(value);
      };
    });
  };

  const ask = (question: string): Promise<Confirmation> =>
    new Promise((answer, fail) => {
      const resume = (confirmation: Confirmation, context?: ServerContext): Promise<Reply> => {
        answer(confirmation);
        return openRound(context);
      };
      const abandon = (): void => {
        abort();
        answer(UNANSWERED);
      };
      const inputRequests = { confirmation: inputRequired.elicit(formFor(question)) };
      expectAnswer({ subject: subjectOf(params), resume, abandon }, first).then(
        (requestState) => reply(inputRequired({ requestState, inputRequests })),
        fail,
      );
    });

  const round = openRound(first);
  void run({
    signal: stop.signal,
    progress: (done, total) => progress?.(done, total),
    // A round carries one question, so a second waits for the answer to the first.
    ask: (question) => {
      const answer = lastQuestion.then(() => ask(question));
      lastQuestion = answer;
      return answer;
    },
  }).then((result) => reply(result));
  return round;
}

/** Runs a tool call with the way to ask the person that its connection has. */
export function startCall(connection: Connection, params: Params, context: ServerContext, run: Run): Promise<Reply> {
  const session = context.http?.req?.headers.get(SESSION_HEADER) ?? '';
  if (connection.era === 'legacy' && sessionCanElicit(session))
    return run({ ask: (question) => askOnStream(connection.server, context, session, question) });
  if (!canElicit(connection, context)) return run({ ask: async () => CANNOT_ASK });
  if (connection.era === 'legacy') return run({ ask: (question) => askByRequest(context, question) });
  return runInRounds(params, context, run);
}

async function resume(id: string, params: Params, context: ServerContext): Promise<Reply> {
  const response = inputResponse(context.mcpReq.inputResponses, 'confirmation');
  const confirmation = response.kind === 'elicit' ? confirmationOf(response) : UNANSWERED;
  const reply = await deliverAnswer({ id, subject: subjectOf(params), confirmation }, context);
  // Only `runInRounds` waits on such a subject, and this is what it gave.
  if (reply) return reply as Reply;
  throw new BylawError('conflict', 'The answer is for another call, was used already, or came too late.', [
    'Make the call again without requestState, and the person will be asked again.',
  ]);
}

/** The rest of a waiting call, if this request answers its question. */
export function resumeCall(params: Params, context: ServerContext): Promise<Reply> | undefined {
  const id = context.mcpReq.requestState<string>();
  return id === undefined ? undefined : resume(id, params, context).catch(toolError);
}
