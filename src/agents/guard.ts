import { BylawError } from '../core/errors.ts';
import { abbreviate } from '../core/strings.ts';
import { openWorkspace } from '../core/workspace/root.ts';
import { ADAPTERS, adapterFor } from './clients/index.ts';
import type { Adapter, GuardEvent, GuardRequest, Reply, Verdict } from './event.ts';
import { fieldsOf } from './events/fields.ts';
import { readEvent } from './events/read-event.ts';
import { type Case, failure, joinVerdicts, judging } from './judges/case.ts';
import { AT_WORK, Session } from './session/session.ts';

/** Each judge is loaded when it is needed, since a command must not wait for the analysers. */
async function judge(event: GuardEvent, given: Case): Promise<Verdict> {
  switch (event.kind) {
    case 'start':
      return (await import('./judges/start.ts')).judgeStart(event.source, given);
    case 'command':
      return (await import('./judges/command.ts')).judgeCommand(event, given);
    case 'write':
      return (await import('./judges/write.ts')).judgeWrite(event.edits, given);
    case 'written':
      return (await import('./judges/written.ts')).judgeWritten(event.edits, given);
    case 'stop':
      return (await import('./judges/stop.ts')).judgeStop(event.isRepeat, given);
    default:
      return {};
  }
}

/** The project is recorded as a session starts, and before the first tool of each later turn. */
async function beginTurn(event: GuardEvent, { workspace, sessionIn }: Case): Promise<Verdict> {
  if (!workspace.isProject || event.kind === 'written' || event.kind === 'stop') return {};
  const session = sessionIn(workspace);
  const isNew = event.kind === 'start' && /^(startup|new)$/.test(event.source);
  if (session.has('turn', AT_WORK) && !isNew) return {};
  await (await import('./session/snapshot.ts')).takeSnapshot(workspace, session);
  return {};
}

async function verdictOn(event: GuardEvent, request: GuardRequest, client: Adapter): Promise<Verdict> {
  const { access = {}, failOn = 'important', isSample } = request;
  const workspace = openWorkspace(access, undefined, event.folder).asOfNow();
  const sessionIn: Case['sessionIn'] = ({ root }) => new Session(root, isSample ? undefined : event.session);
  const given = { workspace, hookFolder: request.folder, access, failOn, client, sessionIn };
  const begun = isSample ? {} : await judging(workspace, beginTurn(event, given));
  const verdict = await judge(event, given).catch((error: unknown) => judging(workspace, Promise.reject(error)));
  return joinVerdicts([verdict, begun]);
}

/** Answers one event of a client's hooks. It never throws, and touches neither stdio nor the working folder. */
export async function guard(request: GuardRequest): Promise<Reply> {
  const fields = fieldsOf(request.input);
  const client = adapterFor(request.client, fields);
  let kind: GuardEvent['kind'] = 'other';
  try {
    if (!client)
      throw new BylawError('invalid_argument', `Bylaw knows no client "${abbreviate(request.client ?? '')}".`, [
        `Give --client one of ${Object.keys(ADAPTERS).join(', ')}.`,
      ]);
    const event = readEvent(fields, request.folder);
    kind = event.kind;
    return client.reply(await verdictOn(event, request, client), kind);
  } catch (error) {
    return (client ?? ADAPTERS.claude).reply(failure(error), kind);
  }
}
