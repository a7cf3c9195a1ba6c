// Streamable HTTP before 2026: the question goes out on the call's own stream, and its answer comes in another request.
import type { JSONRPCMessage, Server, ServerContext } from '@modelcontextprotocol/server';
import type { Confirmation } from '../catalog/call.ts';
import { isRecord } from '../core/documents/document.ts';
import { confirmationOf, formFor, UNANSWERED } from './elicitation.ts';
import { abandonQuestion, deliverAnswer, expectAnswer, isQuestionId } from './questions.ts';

/** The SDK would number the request, and a number says nothing to the server that gets the answer. */
export async function askOnStream(
  { transport }: Server,
  context: ServerContext,
  session: string,
  question: string,
): Promise<Confirmation> {
  const { id: relatedRequestId, signal } = context.mcpReq;
  let settle = (_confirmation: Confirmation): void => {};
  const answer = new Promise<Confirmation>((resolve) => {
    settle = resolve;
  });
  const resume = async (confirmation: Confirmation): Promise<object> => {
    settle(confirmation);
    return {};
  };
  const id = await expectAnswer({ subject: session, resume, abandon: () => settle(UNANSWERED) }, context);
  const abandon = (): void => abandonQuestion(id);
  signal.addEventListener('abort', abandon);
  if (signal.aborted) abandon();
  const request = { jsonrpc: '2.0', id, method: 'elicitation/create', params: { ...formFor(question) } } as const;
  await transport?.send(request, { relatedRequestId }).catch(abandon);
  return answer;
}

/** Takes a client's message to the call that waits for it, if it answers a question. */
export async function receiveAnswer(message: JSONRPCMessage, session: string): Promise<void> {
  if ('method' in message || !isQuestionId(message.id)) return;
  const { action, content } = 'result' in message ? message.result : { action: undefined, content: undefined };
  const confirmation =
    typeof action === 'string' ? confirmationOf({ action, content: isRecord(content) ? content : {} }) : UNANSWERED;
  await deliverAnswer({ id: message.id, subject: session, confirmation });
}
