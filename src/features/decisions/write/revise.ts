import { BylawError, invalidFile } from '../../../core/errors.ts';
import { unsavedFile } from '../../../core/scope.ts';
import { type Lines, lineEndingOf } from '../../../core/syntax/lines.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { ParsedAdr } from '../adr.ts';
import { parseAdr } from '../parse.ts';

export interface Revision {
  adr: ParsedAdr;
  /** The new text of the record as it is when its lock is held. */
  revise(current: ParsedAdr): Promise<string>;
}

/** Adds lines below `line`, with the line ending of the text. Line 0 is the top. */
export function insertAfter(lines: Lines, line: number, added: string): string {
  const ending = lineEndingOf(lines.text);
  const [before, after] = [lines.text.slice(0, lines.start(line + 1)), lines.text.slice(lines.start(line + 1))];
  const text = added.replaceAll('\n', ending);
  return line > 0 && !/[\r\n]$/.test(before) ? before + ending + text : before + text + ending + after;
}

/** The first of the texts that reads back as it should. If none does, the record is left for a person to edit. */
export async function firstFaithful(
  adr: ParsedAdr,
  texts: readonly (string | undefined)[],
  isFaithful: (revised: ParsedAdr) => boolean,
  change: string,
): Promise<string> {
  for (const text of texts) {
    if (text !== undefined && isFaithful(await parseAdr(unsavedFile(adr.path, text)))) return text;
  }
  throw invalidFile(
    adr.path,
    adr.statusLine ?? 1,
    `Bylaw could not ${change} so that it reads back, and changed nothing.`,
    ['Edit the record by hand, and check it with "bylaw adr lint".'],
  );
}

/** Tries every revision before it runs `first` or writes any, so that a failure changes nothing. Gives the files changed. */
export async function applyRevisions(
  workspace: Workspace,
  revisions: readonly Revision[],
  first?: () => Promise<unknown>,
): Promise<string[]> {
  for (const { adr, revise } of revisions) await revise(adr);
  await first?.();
  const changed = new Set<string>();
  for (const { adr, revise } of revisions) {
    const wrote = await workspace.update(adr.path, async (current) => {
      if (!current) throw new BylawError('conflict', `${adr.path} was removed meanwhile.`, ['List the records again.']);
      return revise(await parseAdr(current));
    });
    if (wrote) changed.add(adr.path);
  }
  return [...changed];
}
