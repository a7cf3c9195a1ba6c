import { plural } from '../../../core/strings.ts';
import { toLf } from '../../../core/syntax/lines.ts';
import type { Adr } from '../../../features/decisions/adr.ts';
import { findAdr } from '../../../features/decisions/find.ts';
import { mermaidGraph } from '../../../features/decisions/graph.ts';
import { loadDecisions } from '../../../features/decisions/load.ts';
import { summarize } from '../../../features/decisions/summary.ts';
import { paint, printable } from '../../terminal.ts';
import type { Invocation } from './invocation.ts';

const STYLES = { binding: 'green', proposed: 'yellow', retired: 'dim' } as const;

function notes({ rules, supersededBy }: Adr): string {
  const parts = [
    rules.length > 0 && plural(rules.length, 'rule'),
    supersededBy.length > 0 && `superseded by ${supersededBy.join(', ')}`,
  ];
  return parts.some(Boolean) ? `  ${paint('dim', printable(`(${parts.filter(Boolean).join('; ')})`))}` : '';
}

export async function list({ workspace, options, answer }: Invocation): Promise<undefined> {
  const { adrs, skipped } = await loadDecisions(workspace, options);
  for (const { path, reason } of skipped.filter(({ failed }) => failed))
    options.warn?.(`${path} was not read. ${reason}`);
  // A number is shown only where every record can be named by its own.
  const byNumber = new Set(adrs.flatMap(({ number }) => number ?? [])).size === adrs.length;
  const nameOf = ({ id, number }: Adr): string => printable(byNumber ? String(number).padStart(4, '0') : id);
  const width = adrs.reduce((widest, adr) => Math.max(widest, nameOf(adr).length), 0);
  const rows = adrs.map(
    (adr) =>
      `${nameOf(adr).padEnd(width)}  ${paint(STYLES[adr.standing], adr.status.padEnd(10))}  ${(adr.date ?? '').padEnd(10)}  ${printable(adr.title)}${notes(adr)}`,
  );
  const text = rows.join('\n') || 'No decision records. Start one with "bylaw adr new TITLE".';
  return answer({ adrs: adrs.map(summarize), skipped, total: adrs.length }, text);
}

export async function show({ workspace, options, args: [id = ''], answer }: Invocation): Promise<undefined> {
  const adr = findAdr((await loadDecisions(workspace, options)).adrs, id);
  const header = `${paint('bold', printable(adr.path))}  ${paint(STYLES[adr.standing], adr.status)}${notes(adr)}`;
  return answer(
    { ...summarize(adr), content: adr.file.text },
    `${header}\n\n${printable(toLf(adr.file.text)).trimEnd()}`,
  );
}

export async function graph({ workspace, options, answer }: Invocation): Promise<undefined> {
  const mermaid = mermaidGraph((await loadDecisions(workspace, options)).adrs);
  return answer({ mermaid }, mermaid);
}
