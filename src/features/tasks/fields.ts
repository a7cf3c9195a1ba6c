import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { PRIORITIES, TASK_STATUSES, type Todo } from './task.ts';

export type FieldName = 'id' | 'status' | 'priority' | 'dependencies' | 'adrs';
export type Fields = Partial<Record<FieldName, string[]>>;

interface Vocabulary {
  fields: Record<FieldName, string[]>;
  statuses: Record<Todo['status'], string[]>;
  boxes: Record<string, Todo['status']>;
  priorities: Record<Todo['priority'], string[]>;
}

const vocabulary = lazy(() => readDataTable('tasks.yaml') as Vocabulary);

/**
 * These two match code spans, escapes, link targets and an aside such as "a (low) battery" first, without a group, so
 * that what is in one stays text.
 */
const COMMENT = /`[^`\n]*`|<!--([\s\S]*?)(?:-->|$)/g;
const BRACKETED =
  /`[^`\n]*`|\\.|\]\(\S{0,2000}\)|(?<=\p{L} )\(\p{L}+\)(?= \p{L})|(?<!\])\(([^()]{1,2000})\)|\[([^[\]]{1,2000})\](?![([])/gu;
const LABELLED = /^(?:[-*+] +)?[*_]{0,2}([a-z][a-z_ -]{0,20}?)[*_]{0,2} ?:[*_]{0,2}\s*(.*)$/i;
const UNPUNCTUATED = /^(depends on|blocked by) (.*)$/i;

function simplify(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function statusNamed(text = ''): Todo['status'] | undefined {
  const words = simplify(text);
  return TASK_STATUSES.find((status) => vocabulary().statuses[status].includes(words));
}

export function statusOfBox(mark: string): Todo['status'] | undefined {
  return vocabulary().boxes[mark.trim().toLowerCase()];
}

export function priorityNamed(text = ''): Todo['priority'] | undefined {
  const word = simplify(text)
    .replace(/\b(priority|tasks)\b/g, '')
    .trim();
  return PRIORITIES.find((priority) => vocabulary().priorities[priority].includes(word));
}

/** The field that a text such as `depends on: a, b` states. The value is the end of the trimmed text. */
function fieldOf(text: string): { name: FieldName; value: string } | undefined {
  const [, label = '', value = ''] = LABELLED.exec(text.trim()) ?? UNPUNCTUATED.exec(text.trim()) ?? [];
  const known = vocabulary().fields;
  const words = simplify(label);
  const name = (Object.keys(known) as FieldName[]).find((field) => known[field].includes(words));
  return name && { name, value };
}

export function isField(text: string): boolean {
  return fieldOf(text) !== undefined;
}

/** Adds a text to `fields`, and says whether it was one. */
function addField(text: string, fields: Fields): boolean {
  const field = fieldOf(text);
  if (!field) return false;
  const values = field.value.split(',').map((item) => item.replace(/[`*]/g, '').trim());
  fields[field.name] = [...(fields[field.name] ?? []), ...values.filter((item) => !/^(|none|n\/a|-)$/i.test(item))];
  return true;
}

/** The part of a list item's text that is its title. A line such as "Note: …" starts what follows it. */
export function titleLines(text: string): string[] {
  const lines = text.split('\n');
  const end = lines.findIndex(
    (line, index) => index > 0 && (/^\s*[*_]{0,2}[\w -]{1,20}[*_]{0,2}:/.test(line) || isField(line)),
  );
  return end < 0 ? lines : lines.slice(0, end);
}

/** Takes the fields and priority tags out of a task's title. */
export function takeFields(title: string, fields: Fields): string {
  return title
    .replace(BRACKETED, (whole, round?: string, square?: string) => {
      const inner = round ?? square ?? '';
      if (!priorityNamed(inner)) return addField(inner, fields) ? '' : whole;
      fields.priority ??= [inner];
      return '';
    })
    .replace(/(?<=^|\s)(?:\*\*\*\*|____)(?=\s|$)/g, '')
    .replace(/`[^`]*`|\\([\\<!([~:#])/g, (whole, escaped?: string) => escaped ?? whole)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The fields and priority tags of a title, as written. */
export function tagsIn(title: string): string[] {
  return [...title.matchAll(BRACKETED)]
    .filter(([, round, square]) => priorityNamed(round ?? square) || isField(round ?? square ?? ''))
    .map(([whole]) => whole);
}

export function commentsIn(source: string): string[] {
  return [...source.matchAll(COMMENT)].filter(([, inner]) => inner !== undefined).map(([whole]) => whole);
}

/** The fields in the comments and labelled lines of a task's source. */
export function fieldsIn(source: string): Fields {
  const fields: Fields = {};
  const uncommented = source.replace(COMMENT, (whole, inner?: string) => {
    for (const part of inner?.split(/[;\n]/) ?? []) addField(part, fields);
    return inner === undefined ? whole : '';
  });
  for (const line of uncommented.split('\n').slice(1)) addField(line, fields);
  return fields;
}

/** A comment that states a field. */
export function fieldComment(name: FieldName, value: string): string {
  return `<!-- ${vocabulary().fields[name][0]?.replace(' ', '-')}: ${value} -->`;
}

/** A task's source with a new value wherever it states the field, or nothing if it never does. */
export function replaceField(source: string, name: FieldName, value: string): string | undefined {
  let places = 0;
  const isList = name === 'dependencies' || name === 'adrs';
  const restate = (text: string): string => {
    const field = fieldOf(text);
    if (field?.name !== name) return text;
    const end = text.trimEnd().length;
    return (
      text.slice(0, end - field.value.length) + ((places++ > 0 && isList) || !value ? 'none' : value) + text.slice(end)
    );
  };
  const restateTag = (whole: string, round?: string, square?: string): string => {
    const inner = round ?? square;
    if (inner === undefined) return whole;
    const isPriority = name === 'priority' && priorityNamed(inner) !== undefined && !isField(inner);
    if (isPriority) places++;
    return whole.slice(0, 1) + (isPriority ? value : restate(inner)) + whole.slice(-1);
  };
  const edited = source
    .replace(COMMENT, (whole, inner?: string) =>
      inner === undefined ? whole : `<!--${inner.replace(/[^;\r\n]+/g, restate)}${whole.slice(4 + inner.length)}`,
    )
    .replace(/^[\s\S]*?(?=[\r\n]\s*(?:[-*+] |[\r\n])|$)/, (opening) => opening.replace(BRACKETED, restateTag))
    .replace(/<!--[\s\S]*?(?:-->|$)|(?<=[\r\n])[^\r\n<]+/g, restate);
  return places > 0 ? edited : undefined;
}
