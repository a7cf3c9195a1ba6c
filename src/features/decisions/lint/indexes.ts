import { posix } from 'node:path';
import type { Block } from '../../../core/documents/outline.ts';
import { linksIn, replaceLinks } from '../../../core/documents/prose.ts';
import type { Adr, KnownStatus, ParsedAdr } from '../adr.ts';
import { stemOf } from '../read/file-name.ts';
import { labelOf } from '../read/headings.ts';
import { statusesIn, statusProse } from '../read/statements.ts';
import { vocabulary } from '../read/vocabulary.ts';
import { targetPath } from '../relate.ts';
import { minor, type Problem, problem } from './problem.ts';

/** The status that an entry gives: in a cell of its row, after its link, or by the heading that it stands under. */
function listedStatus({ cells, text }: Block, heading: string): KnownStatus | undefined {
  const parts = cells?.slice(1) ?? [replaceLinks(text, () => '\0').split('\0')[1] ?? ''];
  const stated = parts
    .map(statusProse)
    .filter((part) => vocabulary().statuses.exactly(labelOf(part)) || vocabulary().relations.within(part).length > 0)
    .flatMap((part) => statusesIn(part));
  return stated[0] ?? vocabulary().statuses.exactly(labelOf(heading).replace(/ (adrs|decisions)$/, ''));
}

/** Where a list of records disagrees with the records. */
export function indexProblems({ path, outline }: ParsedAdr, adrs: readonly Adr[]): Problem[] {
  const folder = posix.dirname(path);
  const keyOf = (file: string): string => posix.join(posix.dirname(file), stemOf(file));
  const byPath = new Map(adrs.map((adr) => [keyOf(adr.path), adr]));
  const listed = new Set<Adr>();
  const problems: Problem[] = [];
  let heading = '';
  for (const block of outline.blocks) {
    if (block.kind === 'heading') heading = block.text;
    const links = block.kind === 'row' || block.kind === 'item' ? linksIn(block.text, outline.definitions) : [];
    const [adr] = links.flatMap(({ target }) => byPath.get(keyOf(posix.join(folder, targetPath(target)))) ?? []);
    if (!adr) continue;
    listed.add(adr);
    const status = listedStatus(block, heading);
    if (status && adr.status !== 'unknown' && status !== adr.status) {
      problems.push(
        problem('index', path, block.line, `The index lists ${adr.id} as ${status}, but the record is ${adr.status}.`),
      );
    }
  }
  const own = adrs.filter((adr) => posix.dirname(adr.path) === folder);
  const unlisted = own.filter((adr) => !listed.has(adr));
  // A page that links to a few records is a guide, not a list of them all.
  if (unlisted.length > listed.size) return problems;
  return [...problems, ...unlisted.map(({ id }) => minor(problem('index', path, 1, `The index does not list ${id}.`)))];
}
