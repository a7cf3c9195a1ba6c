import { randomUUID } from 'node:crypto';
import type { ServerContext } from '@modelcontextprotocol/server';
import type { Confirmation } from '../catalog/call.ts';
import { sharedDatabase } from '../core/database/database.ts';
import { ANSWER_TIMEOUT_MS } from './elicitation.ts';
import { answerSharedQuestion, shareQuestion } from './shared-questions.ts';

const MOST_WAITING = 100;
const QUESTION_ID = /^question-[\da-f-]{36}$/;

export interface Question {
  /** What an answer must be about, besides naming the question's id. */
  subject: string;
  /** Goes on with the call, and gives its next reply. There is no context when another replica took the answer. */
  resume(confirmation: Confirmation, context?: ServerContext): Promise<object>;
  abandon(): void;
}

/** Over HTTP each request has a server of its own, and a call that waits for the person spans several. */
const waiting = new Map<string, Question>();

export const isQuestionId = (id: unknown): id is string => typeof id === 'string' && QUESTION_ID.test(id);

/** Waits for one answer, and gives the id that it must name. */
export async function expectAnswer({ subject, resume, abandon }: Question, { http }: ServerContext): Promise<string> {
  const id = `question-${randomUUID()}`;
  const close = (): void => {
    clearTimeout(timer);
    waiting.delete(id);
    withdraw?.();
  };
  const question: Question = {
    subject,
    resume(confirmation, context) {
      close();
      return resume(confirmation, context);
    },
    abandon() {
      close();
      abandon();
    },
  };
  const database = http && sharedDatabase();
  const withdraw = database && (await shareQuestion(database, id, subject, question));
  const timer = setTimeout(question.abandon, ANSWER_TIMEOUT_MS).unref();
  if (waiting.size >= MOST_WAITING) waiting.values().next().value?.abandon();
  waiting.set(id, question);
  return id;
}

export function abandonQuestion(id: string): void {
  waiting.get(id)?.abandon();
}

/** Gives an answer to the call that waits for it, here or on another replica. Without such a call there is no reply. */
export async function deliverAnswer(
  answer: { id: string; subject: string; confirmation: Confirmation },
  context?: ServerContext,
): Promise<object | undefined> {
  const question = waiting.get(answer.id);
  if (question) return question.subject === answer.subject ? question.resume(answer.confirmation, context) : undefined;
  const database = isQuestionId(answer.id) ? sharedDatabase() : undefined;
  return database && answerSharedQuestion(database, answer, context?.mcpReq.signal);
}
