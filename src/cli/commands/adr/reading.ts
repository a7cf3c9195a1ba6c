import { discoverExistingAdrs } from '../../../catalog/decisions/discover-existing-adrs.ts';
import { plural } from '../../../core/strings.ts';
import { toLf } from '../../../core/syntax/lines.ts';
import type { Adr, Decisions } from '../../../features/decisions/adr.ts';
import { findAdr } from '../../../features/decisions/find.ts';
import { mermaidGraph } from '../../../features/decisions/graph.ts';
import { loadDecisions } from '../../../features/decisions/load.ts';
import { type AdrSummary, summarize } from '../../../features/decisions/summary.ts';
import { inTerminal, masked } from '../../answer.ts';
import { paint, printAs, printable, printWarning } from '../../terminal.ts';
import type { Invocation } from './invocation.ts';

const STYLES = { binding: 'green', proposed: 'yellow', retired: 'dim' } as const;

function notes({ rules, supersededBy }: AdrSummary): string {
  const parts = [
    rules.length > 0 && plural(rules.length, 'rule'),
    supersededBy.length > 0 && `superseded by ${supersededBy.join(', ')}`,
  ];
  return parts.some(Boolean) ? `  ${paint('dim', printable(`(${parts.filter(Boolean).join('; ')})`))}` : '';
}

export async function list({ call, flags }: Invocation): Promise<undefined> {
  const result = await call<{ adrs: AdrSummary[] } & Pick<Decisions, 'skipped'>>(discoverExistingAdrs);
  const { adrs, skipped } = result;
  for (const { path, reason } of skipped.filter(({ failed }) => failed))
    printWarning(`${path} was not read. ${reason}`);
  // A number is shown only where every record can be named by its own.
  const byNumber = new Set(adrs.flatMap(({ number }) => number ?? [])).size === adrs.length;
  const nameOf = ({ id, number }: AdrSummary): string => printable(byNumber ? String(number).padStart(4, '0') : id);
  const width = adrs.reduce((widest, adr) => Math.max(widest, nameOf(adr).length), 0);
  const rows = adrs.map(
    (adr) =>
      `${nameOf(adr).padEnd(width)}  ${paint(STYLES[adr.standing], adr.status.padEnd(10))}  ${(adr.date ?? '').padEnd(10)}  ${printable(adr.title)}${notes(adr)}`,
  );
  printAs(flags.format, result, rows.join('\n') || 'No decision records. Start one with "bylaw adr new TITLE".');
}

/** Masks a view of the records that no tool gives. */
function view<View>({ workspace, directory }: Invocation, of: (adrs: readonly Adr[]) => View): Promise<View> {
  const viewed = inTerminal(workspace, async (control) =>
    of((await loadDecisions(workspace, { ...control, directory })).adrs),
  );
  return masked(workspace, viewed);
}

export async function show(invocation: Invocation): Promise<undefined> {
  const adr = await view(invocation, (adrs) => {
    const found = findAdr(adrs, invocation.args[0] ?? '');
    return { ...summarize(found), content: found.file.text };
  });
  const header = `${paint('bold', printable(adr.path))}  ${paint(STYLES[adr.standing], adr.status)}${notes(adr)}`;
  printAs(invocation.flags.format, adr, `${header}\n\n${printable(toLf(adr.content)).trimEnd()}`);
}

export async function graph(invocation: Invocation): Promise<undefined> {
  const mermaid = await view(invocation, mermaidGraph);
  printAs(invocation.flags.format, { mermaid }, mermaid);
}
