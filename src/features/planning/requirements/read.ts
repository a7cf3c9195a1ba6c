import { mapValues } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import type { Block } from '../../../core/documents/outline.ts';
import { plainText } from '../../../core/documents/prose.ts';
import { readDataTable } from '../../../core/package.ts';
import { oneLine } from '../../../core/strings.ts';

export interface Passage {
  line: number;
  text: string;
}

export interface Requirement extends Passage {
  /** The heading or the label that it stands under. */
  topic: string;
  priority?: 'high' | 'low';
}

export interface ProductDocument {
  requirements: Requirement[];
  nonGoals: Passage[];
  /** The headings of the sections that gave neither. */
  otherSections: string[];
}

const SIGNS = [
  'title',
  'excluded',
  'notes',
  'aside',
  'requiring',
  'firm',
  'loose',
  'waived',
  'urgent',
  'optional',
] as const;
const signs = lazy(() =>
  mapValues(
    z.record(z.enum(SIGNS), z.string()).parse(readDataTable('decisions/requirements.yaml')),
    (source) => new RegExp(`(?<!\\w)(?:${source})(?!\\w)`, 'i'),
  ),
);

type Role = 'excluded' | 'aside' | 'requiring' | 'other';

/** A text with the headings and the labels above it, outermost first. */
interface Placed extends Passage {
  isListed: boolean;
  above: string[];
  section?: string;
}

const LONGEST_LABEL = 60;

function textOf({ text, cells }: Block): string {
  const whole = cells?.filter((cell) => cell.trim()).join(' | ') ?? text;
  return oneLine(plainText(whole)).replace(/^\[[ x]\] /i, '');
}

/** A few words that only introduce the list below them. */
function isLabel(block: Block, text: string, next: Block | undefined): boolean {
  const opensList =
    (next?.kind === 'item' && next.level > block.level) || (next?.kind === 'row' && block.kind !== 'row');
  return (
    opensList &&
    text.length <= LONGEST_LABEL &&
    !signs().firm.test(text) &&
    (text.endsWith(':') || !signs().loose.test(text))
  );
}

/** Each block with the headings above it. The document's title says nothing of any part. */
function underHeadings(blocks: readonly Block[]): string[][] {
  const titles = blocks.filter(({ kind, level }) => kind === 'heading' && level === 1);
  const isTitle = (block: Block): boolean =>
    (titles.length === 1 && block === titles[0]) || signs().title.test(block.text);
  let headings: Block[] = [];
  return blocks.map((block) => {
    if (block.kind === 'heading' && !isTitle(block))
      headings = [...headings.filter(({ level }) => level < block.level), block];
    return headings.map(textOf);
  });
}

function place(blocks: readonly Block[]): Placed[] {
  const headings = underHeadings(blocks);
  let labels: string[] = [];
  return blocks.flatMap((block, index) => {
    const { kind, level, line } = block;
    if (kind === 'code' || (kind === 'row' && level === 0)) return [];
    labels = labels.slice(0, { heading: 0, row: 1, item: level, paragraph: level }[kind]);
    const text = textOf(block);
    if (kind === 'heading' || !text) return [];
    if (isLabel(block, text, blocks[index + 1])) {
      labels[level] = text;
      return [];
    }
    const sections = headings[index] ?? [];
    // "Out of scope: refunds" is its own label.
    const lead = (/^([^:.]{1,25}):/.exec(text) ?? []).slice(1).filter((label) => signs().excluded.test(label));
    const above = [...sections, ...labels, ...lead].filter(Boolean);
    return { line, text, isListed: kind !== 'paragraph', above, section: sections.at(-1) };
  });
}

function roleOf({ above, text }: Placed): Role {
  const { excluded, waived, requiring, aside, notes } = signs();
  const isUnder = (sign: RegExp): boolean => above.some((heading) => sign.test(heading));
  const isExcluding = (heading: string): boolean =>
    excluded.test(heading) && !/^\W*(goals|(in )?scope) (and|&|\/)/i.test(heading);
  if (above.some(isExcluding)) return 'excluded';
  if (isUnder(notes)) return 'aside';
  if (waived.test(text) && !signs().firm.test(text)) return 'excluded';
  // Within the requirements, a heading such as "Schedule" or "Metrics" names a feature.
  if (isUnder(requiring)) return 'requiring';
  return isUnder(aside) ? 'aside' : 'other';
}

function asRequirement({ line, text, above }: Placed): Requirement {
  const whole = [...above, text].join('\n');
  const priority = signs().urgent.test(whole) ? 'high' : signs().optional.test(whole) ? 'low' : undefined;
  return {
    line,
    text,
    topic: above.findLast((heading) => !signs().requiring.test(heading)) ?? above.at(-1) ?? '',
    priority,
  };
}

/** Where a document has sections of requirements, text outside them must say more firmly that it is one. */
function asks({ text, isListed, section }: Placed, role: Role, isAlone: boolean, hasSections: boolean): boolean {
  const [isFirm, isLoose] = [signs().firm.test(text), signs().loose.test(text)];
  const verdicts: Record<Role, boolean> = {
    excluded: false,
    aside: isFirm && !hasSections,
    requiring: isFirm || isLoose || isListed || isAlone,
    other:
      isFirm ||
      (hasSections ? isListed && isLoose : isLoose || (isListed && (section !== undefined || !text.includes(':')))),
  };
  return verdicts[role] && !text.endsWith('?');
}

/** Sorts a product document into what it asks for and what it rules out. An item, a row or a paragraph counts as one. */
export function readProductDocument(blocks: readonly Block[]): ProductDocument {
  const placed = place(blocks).map((each) => ({ ...each, role: roleOf(each) }));
  const hasSections = placed.some(({ role }) => role === 'requiring');
  const required = placed.filter((each, index) => {
    const isAlone = [placed[index - 1], placed[index + 1]].every((other) => other?.section !== each.section);
    return asks(each, each.role, isAlone, hasSections);
  });
  const excluded = placed.filter(({ role }) => role === 'excluded');
  const used = new Set([...required, ...excluded].map(({ section }) => section));
  return {
    requirements: required.map(asRequirement),
    nonGoals: excluded.map(({ line, text }) => ({ line, text })),
    otherSections: [...new Set(placed.flatMap(({ section }) => (section && !used.has(section) ? section : [])))],
  };
}
