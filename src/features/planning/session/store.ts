import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import * as z from 'zod';
import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import { loadState, type StateFile, updateState } from '../../../core/workspace/state-file.ts';
import { userFolder } from '../../../core/workspace/user-folders.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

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

const fileOf = (sessionId: string): StateFile<Session> => ({
  name: `planning-${sessionId}.json`,
  version: 1,
  schema: sessionSchema,
  empty: { sessionId },
  fix: 'Begin a new session with start_session.',
});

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
  return loadState(workspace.root, fileOf(id));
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
  return updateState(workspace.root, fileOf(sessionId), change);
}
