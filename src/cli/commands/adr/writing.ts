import { BylawError } from '../../../core/errors.ts';
import type { Adr } from '../../../features/decisions/adr.ts';
import { summarize } from '../../../features/decisions/summary.ts';
import { changeStatus } from '../../../features/decisions/write/change-status.ts';
import { createAdr } from '../../../features/decisions/write/create.ts';
import { printable } from '../../terminal.ts';
import type { Invocation } from './invocation.ts';

function report({ answer }: Invocation, { adr, changed }: { adr: Adr; changed: string[] }): undefined {
  const lines = [
    `${adr.id} is ${changed.length > 0 ? 'now' : 'already'} ${adr.status}.`,
    ...changed.map((path) => `  changed ${path}`),
  ];
  return answer({ adr: summarize(adr), changed }, printable(lines.join('\n')));
}

/** Prints only the path, so that `$EDITOR "$(bylaw adr new ...)"` opens it. */
export async function create({ workspace, options, args, flags, answer }: Invocation): Promise<undefined> {
  const title = args.join(' ').trim();
  if (!title)
    throw new BylawError('invalid_argument', 'The title is empty.', ['Say what was decided, as in "Use PostgreSQL".']);
  const {
    context = 'What makes a decision necessary?',
    decision = 'What is decided?',
    consequences = 'What becomes easier, and what harder?',
    status,
    supersedes,
    template,
  } = flags;
  const { adr, changed } = await createAdr(
    workspace,
    { title, context, decision, consequences, status, supersedes },
    { ...options, template },
  );
  return answer({ adr: summarize(adr), changed }, printable(adr.path));
}

export async function accept(invocation: Invocation): Promise<undefined> {
  const { workspace, options, args } = invocation;
  return report(invocation, await changeStatus(workspace, { id: args[0] ?? '', status: 'accepted' }, options));
}

export async function supersede(invocation: Invocation): Promise<undefined> {
  const { workspace, options, args, flags } = invocation;
  const [id = '', supersededBy = flags.by] = args;
  if (supersededBy === undefined) {
    throw new BylawError('invalid_argument', 'The record that replaces it is not named.', [
      `Run "bylaw adr supersede ${id} NEW", or write the new one with "bylaw adr new TITLE --supersedes ${id}".`,
    ]);
  }
  return report(invocation, await changeStatus(workspace, { id, status: 'superseded', supersededBy }, options));
}
