import { BylawError } from '../../../core/errors.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Adr, KnownStatus } from '../adr.ts';
import { findAdr } from '../find.ts';
import { type LoadOptions, loadDecisions } from '../load.ts';
import { citedAs } from '../relate.ts';
import { withRelation } from './edit-links.ts';
import { withStatus } from './edit-status.ts';
import { cite } from './markup.ts';
import { applyRevisions, type Revision } from './revise.ts';

export interface StatusChange {
  id: string;
  status: KnownStatus;
  supersededBy?: string;
}

/** Whichever of the two records does not yet say that one supersedes the other. */
function supersession(old: Adr, successor: Adr, adrs: readonly Adr[]): Revision[] {
  const mark: Revision = {
    adr: old,
    revise: (current) => withStatus(current, 'superseded', cite(successor, old.path, adrs)),
  };
  const link: Revision = {
    adr: successor,
    revise: (current) => withRelation(current, 'supersedes', cite(old, successor.path, adrs)),
  };
  return [
    ...(citedAs(successor, 'supersedes').includes(old.id) ? [] : [link]),
    ...(old.status === 'superseded' && citedAs(old, 'supersededBy').includes(successor.id) ? [] : [mark]),
  ];
}

function checkSuccessor(old: Adr, successor: Adr, status: KnownStatus, adrs: readonly Adr[]): void {
  const refuse = (message: string, fix: string): never => {
    throw new BylawError('invalid_argument', message, [fix]);
  };
  if (status !== 'superseded')
    refuse(`supersededBy does not go with the status ${status}.`, 'Leave it out, or give the status superseded.');
  if (successor === old) refuse(`${old.id} cannot supersede itself.`, 'Name the record that replaces it.');
  const later = new Set(successor.supersededBy);
  for (const id of later) for (const next of adrs.find((adr) => adr.id === id)?.supersededBy ?? []) later.add(next);
  if (later.has(old.id))
    refuse(`${successor.id} is itself superseded by ${old.id}.`, 'Write a new record that supersedes the latest one.');
}

/** Changes a record's status. Accepting one also marks the records that it supersedes. `changed` lists the files written. */
export async function changeStatus(
  workspace: Workspace,
  { id, status, supersededBy }: StatusChange,
  options: LoadOptions = {},
): Promise<{ adr: Adr; changed: string[] }> {
  const { adrs } = await loadDecisions(workspace, options);
  const adr = findAdr(adrs, id);
  const successor = supersededBy === undefined ? undefined : findAdr(adrs, supersededBy);
  if (successor) checkSuccessor(adr, successor, status, adrs);
  const replaced = status === 'accepted' ? adrs.filter((other) => citedAs(adr, 'supersedes').includes(other.id)) : [];
  const revisions = successor
    ? supersession(adr, successor, adrs)
    : [
        { adr, revise: (current) => withStatus(current, status) } satisfies Revision,
        ...replaced.flatMap((old) => supersession(old, adr, adrs)),
      ];
  const changed = await applyRevisions(workspace, revisions);

  const result = findAdr((await loadDecisions(workspace, options)).adrs, adr.path);
  if (result.status !== status) {
    throw new BylawError('conflict', `${adr.path} now reads as ${result.status}, not ${status}.`, [
      'Someone else changed it too. Look at it, and try again.',
    ]);
  }
  if (successor && successor.standing !== 'binding') {
    options.warn?.(`${successor.id} is ${successor.status}, so the rules of neither record bind now.`);
  }
  if (status === 'accepted' && result.standing === 'retired') {
    options.warn?.(
      `${result.supersededBy.join(', ')} still says that it supersedes ${adr.id}, which stays retired until that line is removed.`,
    );
  }
  return { adr: result, changed };
}
