import { throwIfCancelled } from '../../core/errors.ts';
import { DISGUISES } from '../../core/strings.ts';
import type { Confirmation, Proposal, Request } from '../call.ts';

/** A person must be able to read all that they allow, so a longer question is refused rather than cut. */
const LONGEST_QUESTION = 10_000;

export async function confirm({ action, details, impact }: Proposal, request: Request): Promise<Confirmation> {
  const question = [action, details, impact && `Impact: ${impact}`]
    .filter(Boolean)
    .join('\n\n')
    .replaceAll('\r\n', '\n')
    .replace(DISGUISES, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  if (question.length > LONGEST_QUESTION)
    return {
      confirmed: false,
      reason: `Nobody was asked, because the question is over ${LONGEST_QUESTION} characters.`,
    };
  if (!request.ask)
    return { confirmed: false, reason: 'Nobody could be asked: this connection cannot reach a person.' };
  const answer = await request.ask(question);
  throwIfCancelled(request.signal);
  return answer;
}
