import { fstatSync, statSync } from 'node:fs';
import { orElse } from '../core/errors.ts';
import { socketOf, whyNoResident } from './address.ts';
import { type Message, type Request, receive, send, type Work } from './protocol.ts';

/** `absent`: none listens, or it is stuck. `declined`: it is there, and left this request to the caller. */
export type Outcome = NonNullable<Message['answer']> | 'absent' | 'declined';

const LONGEST_GREETING_MS = 3000;
/** A busy machine can hold a sound resident up for seconds. One that gives no sign for this long is stuck. */
const LONGEST_SILENCE_MS = 15_000;

export async function exchange(path: string, request: Request): Promise<Outcome> {
  const lastSign = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - lastSign > LONGEST_SILENCE_MS) return 'absent';
  const socket = process.getBuiltinModule('node:net').connect(path);
  return new Promise<Outcome>((resolve) => {
    socket.on('error', () => resolve('absent')).on('close', () => resolve('declined'));
    socket.on('timeout', () => resolve('declined')).setTimeout(LONGEST_GREETING_MS);
    receive<Message>(socket, ({ progress, answer }) => {
      socket.setTimeout(LONGEST_SILENCE_MS);
      if (progress) process.stderr.write(progress);
      if (answer) resolve(answer);
    });
    send(socket, request);
  }).finally(() => socket.destroy());
}

/** Opening a standard stream is slow, and most are plainly no terminal. */
const isTerminal = (descriptor: 1 | 2): boolean =>
  fstatSync(descriptor).isCharacterDevice() && (descriptor === 1 ? process.stdout : process.stderr).isTTY === true;

export const mayUseResident = (root: string): boolean => orElse(() => whyNoResident(root) === undefined, false);

/** Gives work to the project's resident. */
export async function askResident(root: string, work: Work): Promise<Outcome> {
  if (!mayUseResident(root)) return 'declined';
  const isTTY = { stdout: isTerminal(1), stderr: isTerminal(2) };
  return exchange(socketOf(root), { ...work, cwd: process.cwd(), env: process.env, isTTY });
}
