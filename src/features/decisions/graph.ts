import type { Adr } from './adr.ts';

/** Mermaid reads its own entity codes in a label, and nothing else that could end it or start markup. */
function label(text: string): string {
  return text.replace(/[#"<>&`|\\%\p{Cc}]/gu, (character) => `#${character.codePointAt(0)};`);
}

/** The records as a Mermaid flowchart, with an arrow from each to those that it supersedes, amends or mentions. */
export function mermaidGraph(adrs: readonly Adr[]): string {
  const nodes = new Map(adrs.map(({ id }, index) => [id, `adr${index + 1}`]));
  const lines = adrs.map(({ id, number, title, status, standing }) => {
    const text = label(number === null ? title : `${number}. ${title}`);
    return `${nodes.get(id)}["${text}<br/>${status}"]${standing === 'binding' ? '' : `:::${standing}`}`;
  });
  const arrows = new Map<string, string>();
  const connect = (from: string, arrow: string, to: string): void => {
    const pair = [from, to].sort().join('\0');
    if (nodes.has(from) && nodes.has(to) && !arrows.has(pair))
      arrows.set(pair, `${nodes.get(from)} ${arrow} ${nodes.get(to)}`);
  };
  const links = adrs.flatMap(({ id: from, links }) => links.map((link) => ({ from, ...link })));
  for (const { id, supersedes } of adrs) for (const old of supersedes) connect(id, '-->|supersedes|', old);
  for (const { from, relation, id } of links) {
    if (relation === 'amends') connect(from, '-->|amends|', id);
    if (relation === 'amendedBy') connect(id, '-->|amends|', from);
  }
  for (const { from, id } of links) connect(from, '-.->', id);
  const styles = ['classDef proposed stroke-dasharray: 5 5', 'classDef retired opacity: 0.5'];
  return ['flowchart LR', ...[...lines, ...arrows.values(), ...styles].map((line) => `  ${line}`)].join('\n');
}
