import { findRoot } from '../core/workspace/find-root.ts';
import { projectPath, realPath } from '../core/workspace/paths.ts';
import { adapterFor } from './clients/index.ts';
import type { GuardRequest, Reply } from './event.ts';
import { fieldsOf } from './events/fields.ts';
import { readEvent } from './events/read-event.ts';
import { verdictOnCommand } from './judges/command-verdict.ts';
import { AT_WORK, Session } from './session/session.ts';
import { storedPolicy } from './stored-policy.ts';

/** What `guard` would answer to a shell command, if that takes nothing but the stored policy. It may throw. */
export async function quickGuard({ client, input, folder, access = {} }: GuardRequest): Promise<Reply | undefined> {
  const fields = fieldsOf(input);
  const event = readEvent(fields, folder);
  if (event.kind !== 'command') return undefined;
  const { root } = findRoot(access, undefined, event.folder);
  const policy = new Session(root, event.session).has('turn', AT_WORK) ? await storedPolicy(root) : undefined;
  if (!policy || policy.isMasked) return undefined;
  const command = { line: event.line, cwd: projectPath(root, realPath(event.cwd)) };
  return adapterFor(client, fields)?.reply(verdictOnCommand(policy, command, 'important'), event.kind);
}
