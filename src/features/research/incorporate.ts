import * as z from 'zod';
import { unifiedDiff } from '../../core/diff.ts';
import { blocksUnder } from '../../core/documents/outline.ts';
import { markupOf } from '../../core/documents/prose.ts';
import { groupBy, oneLine } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Adr, ParsedAdr } from '../decisions/adr.ts';
import { dialectOf } from '../decisions/write/dialect.ts';
import { asBodyText, cite, syntaxOf } from '../decisions/write/markup.ts';
import { applyRevisions, firstFaithful, insertAfter } from '../decisions/write/revise.ts';
import { affectedDecisions } from './affected-decisions.ts';
import type { Note } from './notes.ts';

export const impactSchema = z.object({
  adr: z.string(),
  path: z.string(),
  notes: z.array(z.object({ path: z.string().nullable(), reason: z.string(), findings: z.array(z.string()) })),
  diff: z.string().describe('Empty if the record already holds every finding.'),
});

type Impact = z.output<typeof impactSchema>;

/** Findings for one record. Those that a caller gives have no note. */
export interface Addition {
  adr: Adr;
  note?: Pick<Note, 'path' | 'title'>;
  reason: string;
  findings: string[];
}

const HEADING = 'Research';

export function additionsFrom(notes: readonly Note[], adrs: readonly Adr[]): Addition[] {
  return notes.flatMap((note) =>
    affectedDecisions(note, adrs)
      .filter(({ findings }) => findings.length > 0)
      .map(({ adr, reason, findings }) => ({ adr, note, reason, findings: findings.map(({ text }) => text) })),
  );
}

async function itemsFor(adr: ParsedAdr, additions: readonly Addition[]): Promise<string[]> {
  const present = oneLine(adr.file.text);
  const items = new Set<string>();
  for (const { note, findings } of additions) {
    const source = note ? ` (${cite({ ...note, number: null }, adr.path, []).link})` : '';
    for (const finding of findings) {
      const text = await asBodyText(oneLine(finding), markupOf(adr.path) ?? 'markdown');
      if (!present.includes(oneLine(text))) items.add(`- ${text}${source}`);
    }
  }
  return [...items];
}

/** The record with the findings that it lacks, at the end of its section on research. The rest stays as it is. */
async function withFindings(adr: ParsedAdr, additions: readonly Addition[]): Promise<string> {
  const items = (await itemsFor(adr, additions)).join('\n');
  if (items === '') return adr.file.text;
  const lines = new Lines(adr.file.text);
  const { blocks } = adr.outline;
  const index = blocks.findIndex(
    ({ kind, text }) => kind === 'heading' && text.toLowerCase() === HEADING.toLowerCase(),
  );
  const last = index < 0 ? undefined : (blocksUnder(blocks, index).at(-1) ?? blocks[index]);
  const level = Math.min(adr.sections[0]?.heading.level ?? 2, 3);
  const heading = syntaxOf(adr.path).heading(HEADING, level, dialectOf(adr).underlines[1]);
  const text = last
    ? insertAfter(lines, last.endLine, `${last.kind === 'item' ? '' : '\n'}${items}`)
    : insertAfter(lines, lines.count, `${lines.at(lines.count).trim() ? '\n' : ''}${heading}\n\n${items}`);
  const binding = ({ status, rules, references }: ParsedAdr): string =>
    JSON.stringify([status, rules, references.filter(({ relation }) => relation !== 'mentions').length]);
  return firstFaithful(adr, [text], (revised) => binding(revised) === binding(adr), 'add the findings');
}

/** The edit of each record as a diff. With `apply`, every edit is tried before any is written. */
export async function incorporate(
  workspace: Workspace,
  additions: readonly Addition[],
  apply: boolean,
): Promise<Impact[]> {
  const byRecord = [...groupBy(additions, ({ adr }) => adr)];
  const impacts: Impact[] = [];
  for (const [adr, own] of byRecord) {
    const revised = await withFindings(adr, own);
    const notes = own.map(({ note, reason, findings }) => ({ path: note?.path ?? null, reason, findings }));
    impacts.push({
      adr: adr.id,
      path: adr.path,
      notes,
      diff: revised === adr.file.text ? '' : unifiedDiff(adr.path, adr.file.text, revised),
    });
  }
  const revisions = byRecord.map(([adr, own]) => ({ adr, revise: (current: ParsedAdr) => withFindings(current, own) }));
  if (apply) await applyRevisions(workspace, revisions);
  return impacts;
}
