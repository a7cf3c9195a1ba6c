import { groupBy } from '../../core/strings.ts';
import type { Suppression } from '../../features/review/project/suppression.ts';
import type { Session } from './session.ts';

/** What names a weakening, wherever its line has moved. */
export const keyOfWeakening = ({ file, description }: Suppression): string => `${file}: ${description}`;

/** No client says how the person answered, but an edit that is saved had their yes. */
export function noteQuestion(session: Session, weakenings: readonly Suppression[]): void {
  for (const [file, own] of groupBy(weakenings, (each) => each.file))
    session.note(`asked ${file}`, own.map(keyOfWeakening).join('\0'));
}

export function forgetQuestions(session: Session, edits: readonly { path: string }[]): void {
  for (const { path } of edits) session.forget('turn', `asked ${path}`);
}

export function noteSaved(session: Session, path: string): void {
  for (const key of session.read('turn', `asked ${path}`)?.toString().split('\0') ?? [])
    session.note(`accepted ${key}`);
}

export function isAccepted(session: Session, weakening: Suppression): boolean {
  return session.has('turn', `accepted ${keyOfWeakening(weakening)}`);
}
