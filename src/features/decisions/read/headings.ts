import type { Block } from '../../../core/documents/outline.ts';
import { plainText } from '../../../core/documents/prose.ts';
import type { Section, SectionRole } from '../adr.ts';
import { fold, type Name, vocabulary } from './vocabulary.ts';

const ROLES: readonly string[] = ['context', 'drivers', 'options', 'decision', 'consequences'] satisfies SectionRole[];

/** A heading or a label without its markup, numbering, emoji and closing colon. */
export function labelOf(text: string): string {
  return fold(
    plainText(text.slice(0, 200))
      .replace(/\{#.*\}|:[a-z_]+:(?= )/g, '')
      .replace(/^\P{L}+|[^\p{L})]+$/gu, ''),
  );
}

export function isRole(name: Name | undefined): name is SectionRole {
  return name !== undefined && ROLES.includes(name);
}

/** What a heading is called. "Context and Problem Statement" is a context, but "Status codes" is no status. */
export function nameOfHeading(text: string): Name | undefined {
  const label = labelOf(text);
  const { names } = vocabulary();
  const exact = names.exactly(label) ?? names.exactly(label.replace(/ ?[(/（].*/, ''));
  if (exact) return exact;
  const [first] = names.within(label.replace(/^(the|our|final) /, ''));
  return first?.start === 0 && isRole(first.meaning) && !/^(what|why|issue|impact) /.test(label)
    ? first.meaning
    : undefined;
}

/** Some records mark their sections with a line in bold. Those count as headings of the lowest level. */
export function withBoldHeadings(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    const [, label, rest] =
      (block.kind === 'paragraph' && /^\*\*([^*\n]{2,40})\*\*:?[ \t]*(?:\n([\s\S]*))?$/.exec(block.text)) || [];
    if (!label || !vocabulary().names.exactly(labelOf(label)) || vocabulary().statuses.exactly(labelOf(label)))
      return block;
    const heading: Block = { ...block, kind: 'heading', text: label, level: 6, endLine: block.line };
    return rest ? [heading, { ...block, text: rest, line: block.line + 1 }] : heading;
  });
}

/** Gives each block to the nearest heading above it that has a role. Whatever lies within an option stays an option. */
export function sectionsOf(blocks: readonly Block[]): Section[] {
  const sections: Section[] = [];
  let open: Section[] = [];
  for (const block of blocks) {
    if (block.kind === 'heading') open = open.filter(({ heading }) => heading.level < block.level);
    const role = block.kind === 'heading' ? nameOfHeading(block.text) : undefined;
    const parent = open.at(-1);
    if (isRole(role) && parent?.role !== role && parent?.role !== 'options') {
      const section = { role, heading: block, blocks: [] };
      sections.push(section);
      open.push(section);
    } else {
      parent?.blocks.push(block);
    }
  }
  return sections;
}
