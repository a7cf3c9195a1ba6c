import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Confirmation, Request } from '../catalog/call.ts';
import { BylawError } from '../core/errors.ts';
import {
  ANSWER_TIMEOUT_MS,
  askByRequest,
  CANNOT_ASK,
  type Connection,
  canElicit,
  confirmationOf,
  formFor,
  UNANSWERED,
} from './elicitation.ts';
import { progressReporter, toolError } from './replies.ts';

type Params = CallToolRequest['params'];
type Reply = CallToolResult | InputRequiredResult;
/** How a running call reaches its client. */
type Line = Pick<Request, 'ask' | 'signal' | 'progress'>;

interface Waiting {
  params: Params;
  resume(context: ServerContext): Promise<Reply>;
  abandon(): void;
}

const MOST_WAITING = 100;

/**
 * Lets tool calls ask the person. From the protocol of 2026 the question is the reply, and the client repeats the
 * request with the answer. The call waits here in between, rather than run again: so an answer serves once, for
 * the very action that was shown, and what the call did before it asked is not done twice.
 */
export class Confirmations {
  private readonly waiting = new Map<string, Waiting>();

  start(
    connection: Connection,
    params: Params,
    context: ServerContext,
    run: (line: Line) => Promise<CallToolResult>,
  ): Promise<Reply> {
    if (!canElicit(connection, context)) return run({ ask: async () => CANNOT_ASK });
    if (connection.era === 'legacy') return run({ ask: (question) => askByRequest(context, question) });
    return this.runInRounds(params, context, run);
  }

  /** The rest of a waiting call, if this request answers its question. */
  resume({ name, arguments: args }: Params, context: ServerContext): Promise<Reply> | Reply | undefined {
    const id = context.mcpReq.requestState<string>();
    if (id === undefined) return undefined;
    const call = this.waiting.get(id);
    if (call?.params.name === name && isDeepStrictEqual(call.params.arguments, args)) return call.resume(context);
    return toolError(
      new BylawError('conflict', 'The answer is for another call, was used already, or came too late.', [
        'Make the call again without requestState, and the person will be asked again.',
      ]),
    );
  }

  private runInRounds(
    params: Params,
    first: ServerContext,
    run: (line: Line) => Promise<CallToolResult>,
  ): Promise<Reply> {
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    let reply = (_reply: Reply): void => {};
    let progress: Line['progress'];
    let lastQuestion: Promise<unknown> = Promise.resolve();

    const openRound = (context: ServerContext): Promise<Reply> => {
      const { signal } = context.mcpReq;
      progress = progressReporter(context);
      if (signal.aborted) abort();
      signal.addEventListener('abort', abort);
      return new Promise((resolve) => {
        reply = (value) => {
          signal.removeEventListener('abort', abort);
          progress = undefined;
          resolve(value);
        };
      });
    };

    const ask = (question: string): Promise<Confirmation> =>
      new Promise((answer) => {
        const id = randomUUID();
        const settle = (confirmation: Confirmation): void => {
          clearTimeout(timer);
          this.waiting.delete(id);
          answer(confirmation);
        };
        const abandon = (): void => {
          abort();
          settle(UNANSWERED);
        };
        const timer = setTimeout(abandon, ANSWER_TIMEOUT_MS).unref();
        const resume = (context: ServerContext): Promise<Reply> => {
          const response = inputResponse(context.mcpReq.inputResponses, 'confirmation');
          settle(response.kind === 'elicit' ? confirmationOf(response) : UNANSWERED);
          return openRound(context);
        };
        if (this.waiting.size >= MOST_WAITING) this.waiting.values().next().value?.abandon();
        this.waiting.set(id, { params, resume, abandon });
        reply(
          inputRequired({ requestState: id, inputRequests: { confirmation: inputRequired.elicit(formFor(question)) } }),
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
}
