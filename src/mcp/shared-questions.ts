// A call waits on the replica that asked. When the answer reaches another, the two talk through a row of the database.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Confirmation } from '../catalog/call.ts';
import type { Database } from '../core/database/database.ts';
import { BylawError, throwIfCancelled } from '../core/errors.ts';

const POLL_MS = 300;
const IS_ALIVE = "heartbeat > now() - interval '15 seconds'";

export interface Asker {
  /** Goes on with the call, and gives its next reply. */
  resume(confirmation: Confirmation): Promise<object>;
  abandon(): void;
}

function forget({ query }: Database, id: string): void {
  const sql = "DELETE FROM bylaw_questions WHERE id = $1 OR heartbeat < now() - interval '1 hour'";
  query(sql, [id]).catch(() => {});
}

/** Lets other replicas take the answer to a question. The function that it gives withdraws one that they have not. */
export async function shareQuestion(
  database: Database,
  id: string,
  subject: string,
  asker: Asker,
): Promise<() => void> {
  await database.query('INSERT INTO bylaw_questions (id, subject) VALUES ($1, $2)', [id, subject]);
  let state: 'open' | 'answered' | 'withdrawn' = 'open';
  let reply: string | null = null;

  /** Whether there is more to wait for. */
  const beat = async (): Promise<boolean> => {
    const sent = reply;
    const sql = 'UPDATE bylaw_questions SET heartbeat = now(), reply = $2 WHERE id = $1 RETURNING answer';
    const [row] = await database.query<{ answer: string | null }>(sql, [id, sent]);
    if (sent !== null || state === 'withdrawn') return false;
    if (!row) asker.abandon();
    else if (row.answer !== null && state === 'open') {
      state = 'answered';
      void asker.resume(JSON.parse(row.answer)).then((value) => {
        reply = JSON.stringify(value);
      });
    }
    return row !== undefined;
  };
  const keepBeating = async (): Promise<void> => {
    do await sleep(POLL_MS, undefined, { ref: false });
    while (await beat().catch(() => state !== 'withdrawn'));
  };
  void keepBeating();

  return () => {
    if (state !== 'open') return;
    state = 'withdrawn';
    forget(database, id);
  };
}

/** Hands an answer to the replica that waits for it, and gives that call's next reply. Only one answer ever gets through. */
export async function answerSharedQuestion(
  database: Database,
  { id, subject, confirmation }: { id: string; subject: string; confirmation: Confirmation },
  signal?: AbortSignal,
): Promise<object | undefined> {
  const taken = await database.query(
    `UPDATE bylaw_questions SET answer = $3 WHERE id = $1 AND subject = $2 AND answer IS NULL AND ${IS_ALIVE} RETURNING id`,
    [id, subject, JSON.stringify(confirmation)],
  );
  if (taken.length === 0) return undefined;
  try {
    for (;;) {
      await sleep(POLL_MS);
      throwIfCancelled(signal);
      const sql = `SELECT reply FROM bylaw_questions WHERE id = $1 AND (reply IS NOT NULL OR ${IS_ALIVE})`;
      const [row] = await database.query<{ reply: string | null }>(sql, [id]);
      if (row?.reply) return JSON.parse(row.reply);
      if (row) continue;
      throw new BylawError(
        'unavailable',
        'The replica that asked has stopped, so the action may or may not have run.',
        ['Look at its effect before you make the call again.'],
      );
    }
  } finally {
    forget(database, id);
  }
}
