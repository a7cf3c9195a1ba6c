import type { Block, Outline } from '../../../core/documents/outline.ts';
import type { Field, Section } from '../adr.ts';
import { frontMatterFields, LONGEST_VALUE } from './front-matter.ts';
import { isRole, labelOf, nameOfHeading, sectionsOf, withBoldHeadings } from './headings.ts';
import { type Name, vocabulary } from './vocabulary.ts';

/** A record taken apart into its title, its labelled values and its sections. */
export interface Layout {
  titleBlock?: Block;
  fields: Field[];
  /** The lines above the first section that have no label. */
  headerLines: Field[];
  sections: Section[];
}

const LABELLED =
  /^(:?[^:：[\]|]{1,50}?)(?:[:：]{1,2}|(?<=\*\*) [-–—]|(?<=\w\*\*)(?= ))(?:[*_]{1,2}(?=\s|$)|\*\*(?=\w))?\s*(.*)$/;
const FIELD_SECTIONS: readonly (Name | undefined)[] = ['status', 'date', 'title', 'changelog', 'links'];

function linesOf({ text, line }: Block, name: string, form: Field['form']): Field[] {
  return text
    .split('\n')
    .map((value, index) => ({ name, value: value.slice(0, LONGEST_VALUE).trim(), line: line + index, form }));
}

function isLabel(name: string): boolean {
  return Boolean(vocabulary().names.exactly(name) ?? vocabulary().relations.exactly(name));
}

/** The fields of a line such as "**Status:** Accepted | **Date:** 2024-01-05". */
function labelled({ value: text, line }: Field): Field[] {
  return text
    .split(/(?: [|·•] |<br ?\/?>|(?<=\S) +(?=\*\*[^*]{2,30}(?::\*\*|\*\*:)))(?=[^:|]{2,30}:)/)
    .flatMap((part) => {
      const [, label, value = ''] =
        LABELLED.exec(part.replace(/^\| */, '').replace(/ *\|$/, '').replace(/ \| /, ': ')) ?? [];
      return label && !value.startsWith('//') ? { name: labelOf(label), value, line, form: 'line' } : [];
    });
}

/** A table has its labels either down the first column or along the header. */
function rowFields({ cells: all = [], line, level }: Block, header: Block | undefined): Field[] {
  const cells = all.map((cell) => cell.slice(0, LONGEST_VALUE));
  const labels = header?.cells?.map(labelOf) ?? [];
  if (labels.length > 2 || labels.filter(isLabel).length > 1) {
    return level === 0 ? [] : cells.map((value, index) => ({ name: labels[index] ?? '', value, line, form: 'cell' }));
  }
  return [{ name: labelOf(cells[0] ?? ''), value: cells[1] ?? '', line, form: 'cell' }];
}

function findTitle(blocks: readonly Block[]): Block | undefined {
  const first = blocks.find(({ kind }) => kind === 'heading');
  if (!first || vocabulary().names.exactly(labelOf(first.text.replace(/(?<=^status):.*/i, '')))) return undefined;
  return first.level === 1 || !nameOfHeading(first.text) || /\d/.test(first.text) ? first : undefined;
}

/** "Superseded by" may have its link on the next line. */
function wrapsOnto(field: Field, next: Field): boolean {
  const last = vocabulary().relations.within(field.value).at(-1);
  return (
    field.line === next.line - 1 &&
    last !== undefined &&
    !/\d|\]\(/.test(field.value) &&
    /^\W*(\[|adr|\d)/i.test(next.value)
  );
}

class LayoutReader {
  readonly fields: Field[] = [];
  readonly headerLines: Field[] = [];
  /** The level of the first section of the body. Before that section lies the header. */
  private bodyLevel: number | undefined;
  private section: { name: Name; label: string } | undefined;
  private tableHeader: Block | undefined;

  addHeading(block: Block): void {
    const name = nameOfHeading(block.text);
    const inline = linesOf(block, '', 'line')
      .flatMap(labelled)
      .filter((field) => field.value && isLabel(field.name));
    // A "Status" below the level of the sections belongs to an option or a task.
    const isOwn = this.bodyLevel === undefined || block.level <= this.bodyLevel;
    const isStatusWord = this.section?.name === 'status' && vocabulary().statuses.exactly(labelOf(block.text));
    if (isStatusWord && this.fields.at(-1)?.form !== 'section') {
      this.addText(block);
      return;
    }
    this.section = isOwn && name && FIELD_SECTIONS.includes(name) ? { name, label: name } : undefined;
    if (isOwn && !name && vocabulary().relations.exactly(labelOf(block.text))) {
      this.section = { name: 'links', label: labelOf(block.text) };
    }
    if (isOwn) this.fields.push(...inline);
    if (isRole(name) || (!name && !this.section && inline.length === 0 && this.fields.length > 0))
      this.bodyLevel ??= block.level;
  }

  addText(block: Block): void {
    if (block.kind === 'row' && block.level === 0) this.tableHeader = block;
    if (this.section) {
      for (const line of linesOf(block, this.section.label, 'section')) {
        const own =
          this.section.name === 'changelog' ? [] : labelled(line).filter(({ name }) => this.isOtherField(name));
        if (own.length > 0) this.fields.push(...own);
        else this.addLine(line, this.fields);
      }
    } else if (this.bodyLevel === undefined) {
      this.addHeaderBlock(block);
    }
  }

  private addLine(line: Field, list: Field[]): void {
    const above = [this.fields.at(-1), this.headerLines.at(-1)].find((field) => field && wrapsOnto(field, line));
    if (above) above.value += ` ${line.value}`;
    else list.push(line);
  }

  private isOtherField(name: string): boolean {
    const meaning = vocabulary().names.exactly(name);
    return (
      !vocabulary().statuses.exactly(name) && (meaning === 'status' || meaning === 'date' || meaning === 'metadata')
    );
  }

  private addHeaderBlock(block: Block): void {
    if (block.kind === 'row') {
      this.fields.push(...rowFields(block, this.tableHeader));
      return;
    }
    for (const line of linesOf(block, '', 'notice')) {
      const fields = labelled(line);
      const last = this.fields.at(-1);
      // A label on a line of its own, with its value on the next.
      const isValue =
        last?.form === 'line' &&
        last.value === '' &&
        last.line >= line.line - 2 &&
        (block.kind !== 'item' || block.level > 1);
      if (fields.some(({ name }) => isLabel(name))) this.fields.push(...fields);
      else if (isValue && !/^[^:]{1,30}:( |$)/.test(line.value))
        this.fields.push({ ...line, name: last.name, form: 'section', value: line.value.replace(/^: /, '') });
      else this.addLine(line, this.headerLines);
    }
  }
}

/** "Status: accepted" under the decision, where some records have it. An option's or a task's status is not theirs. */
function statusInDecision(sections: readonly Section[]): Field[] {
  const found = sections
    .filter(({ role }) => role === 'decision')
    .flatMap(({ blocks }) => blocks.filter(({ kind, text }) => kind !== 'code' && /status/i.test(text)))
    .flatMap((block) => linesOf(block, '', 'line').flatMap(labelled))
    .filter(
      ({ name, value }) => name === 'status' && /^\W*(proposed|accepted|rejected|deprecated|superseded)/i.test(value),
    );
  return found.length === 1 ? found : [];
}

export function readLayout({ blocks: parsed, frontMatter }: Outline): Layout {
  const blocks = withBoldHeadings(parsed);
  const titleBlock = findTitle(blocks);
  const rest = blocks.filter((block) => block !== titleBlock);
  const reader = new LayoutReader();
  for (const block of rest) {
    if (block.kind === 'heading') reader.addHeading(block);
    else if (block.kind !== 'code') reader.addText(block);
  }
  const fields = [...(frontMatter ? frontMatterFields(frontMatter) : []), ...reader.fields];
  const sections = sectionsOf(rest);
  if (!fields.some(({ name }) => vocabulary().names.exactly(name) === 'status'))
    fields.push(...statusInDecision(sections));
  return { titleBlock, fields, headerLines: reader.headerLines, sections };
}
