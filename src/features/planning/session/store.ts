import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { conform, refuseNewerVersion } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import { writeAtomically } from '../../../core/workspace/durable.ts';
import { withLock } from '../../../core/workspace/lock.ts';
import { readTextFile } from '../../../core/workspace/text-file.ts';
import { makeUserFolder, userFolder } from '../../../core/workspace/user-folders.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

const SESSION_VERSION = 1;
const FILE_NAME = /^planning-([\da-f]{8})\.json$/;

/** Only what the person said is kept. Evidence is looked up anew, so a session resumes on the project as it is. */
export const sessionSchema = z.object({
  sessionId: z.string(),
  problem: z.string().optional(),
  options: z.array(z.string()).optional(),
  decision: z.object({ option: z.string(), rationale: z.string().optional() }).optional(),
  consequences: z.string().optional(),
  tasks: z.array(z.string()).optional(),
  adr: z.object({ id: z.string(), path: z.string() }).optional(),
  todos: z.array(z.string()).optional().describe('The ids of the tasks that were written.'),
});

export type Session = z.output<typeof sessionSchema>;

const fileName = (id: string): string => `planning-${id}.json`;

function sessionIds({ root }: Workspace): string[] {
  const folder = userFolder('state', root);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
}

export function loadSession(workspace: Workspace, id: string): Session {
  const ids = sessionIds(workspace);
  if (!ids.includes(id))
    throw new BylawError('not_found', `There is no planning session "${abbreviate(id)}".`, [
      ids.length > 0
        ? 'get_guidance without a sessionId lists those of this project.'
        : 'Begin one with start_session.',
    ]);
  const { text, path } = readTextFile(join(userFolder('state', workspace.root), fileName(id)), fileName(id));
  const document = parseJson(text, path);
  refuseNewerVersion(document, SESSION_VERSION);
  return conform(document, sessionSchema, 'Begin a new session with start_session.');
}

export function loadSessions(workspace: Workspace): Session[] {
  return sessionIds(workspace).map((id) => loadSession(workspace, id));
}

/** Changes a session under its lock, or a new one if there is no id. Nothing is saved if `change` throws. */
export function changeSession(
  workspace: Workspace,
  id: string | undefined,
  change: (session: Session) => Promise<Session>,
): Promise<Session> {
  const sessionId = id === undefined ? randomBytes(4).toString('hex') : loadSession(workspace, id).sessionId;
  const path = join(makeUserFolder('state', workspace.root), fileName(sessionId));
  return withLock(path, async () => {
    const session = await change(id === undefined ? { sessionId } : loadSession(workspace, id));
    await writeAtomically(path, `${JSON.stringify({ version: SESSION_VERSION, ...session }, null, 2)}\n`);
    return session;
  });
}
