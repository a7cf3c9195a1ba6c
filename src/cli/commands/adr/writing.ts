import { generateAdrFromDecision } from '../../../catalog/decisions/generate-adr-from-decision.ts';
import { updateAdrStatus } from '../../../catalog/decisions/update-adr-status.ts';
import { BylawError } from '../../../core/errors.ts';
import type { AdrSummary } from '../../../features/decisions/summary.ts';
import { printAs, printable } from '../../terminal.ts';
import type { Invocation } from './invocation.ts';

interface Written {
  adr: AdrSummary;
  changed: string[];
}

async function changeStatus({ call, flags }: Invocation, change: object): Promise<undefined> {
  const { adr, changed } = await call<Written>(updateAdrStatus, change);
  const lines = [
    `${adr.id} is ${changed.length > 0 ? 'now' : 'already'} ${adr.status}.`,
    ...changed.map((path) => `  changed ${path}`),
  ];
  printAs(flags.format, { adr, changed }, printable(lines.join('\n')));
}

/** Prints only the path, so that `$EDITOR "$(bylaw adr new ...)"` opens it. */
export async function create({ call, args, flags }: Invocation): Promise<undefined> {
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
  const decisionData = { title, context, decision, consequences };
  const written = await call<Written>(generateAdrFromDecision, {
    decisionData,
    status,
    supersedes,
    templateFormat: template,
  });
  printAs(flags.format, written, printable(written.adr.path));
}

export async function accept(invocation: Invocation): Promise<undefined> {
  return changeStatus(invocation, { id: invocation.args[0], status: 'accepted' });
}

export async function supersede(invocation: Invocation): Promise<undefined> {
  const [id = '', supersededBy = invocation.flags.by] = invocation.args;
  if (supersededBy === undefined) {
    throw new BylawError('invalid_argument', 'The record that replaces it is not named.', [
      `Run "bylaw adr supersede ${id} NEW", or write the new one with "bylaw adr new TITLE --supersedes ${id}".`,
    ]);
  }
  return changeStatus(invocation, { id, status: 'superseded', supersededBy });
}
