import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { PRIORITIES, TASK_STATUSES, type Todo } from './task.ts';

type FieldName = 'id' | 'status' | 'priority' | 'dependencies' | 'adrs';
export type Fields = Partial<Record<FieldName, string[]>>;

interface Vocabulary {
  fields: Record<FieldName, string[]>;
  statuses: Record<Todo['status'], string[]>;
  boxes: Record<string, Todo['status']>;
  priorities: Record<Todo['priority'], string[]>;
}

const vocabulary = lazy(() => readDataTable('tasks.yaml') as Vocabulary);

const COMMENT = /<!--([\s\S]*?)(?:-->|$)/g;
const BRACKETED = /\(([^()]{1,200})\)|\[([^[\]]{1,200})\](?![([])/g;
const LABELLED = /^(?:[-*+] +)?[*_]{0,2}([a-z][a-z_ -]{0,20}?)[*_]{0,2} ?:[*_]{0,2}(.*)$/i;
const UNPUNCTUATED = /^(depends on|blocked by) (.*)$/i;

function simplify(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function statusNamed(text = ''): Todo['status'] | undefined {
  return TASK_STATUSES.find((status) => vocabulary().statuses[status].includes(simplify(text)));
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

/** Adds a text such as `depends on: a, b` to `fields`, and says whether it was one. */
function addField(text: string, fields: Fields): boolean {
  const [, label = '', value = ''] = LABELLED.exec(text.trim()) ?? UNPUNCTUATED.exec(text.trim()) ?? [];
  const known = vocabulary().fields;
  const name = (Object.keys(known) as FieldName[]).find((field) => known[field].includes(simplify(label)));
  if (!name) return false;
  const values = value.split(',').map((item) => item.replace(/[`*]/g, '').trim());
  fields[name] = [...(fields[name] ?? []), ...values.filter((item) => !/^(|none|n\/a|-)$/i.test(item))];
  return true;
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
    .replace(/\s+/g, ' ')
    .trim();
}

/** The fields in the comments and labelled lines of a task's source. */
export function fieldsIn(source: string): Fields {
  const fields: Fields = {};
  const uncommented = source.replace(COMMENT, (_whole, inner: string) => {
    for (const part of inner.split(/[;\n]/)) addField(part, fields);
    return '';
  });
  for (const line of uncommented.split('\n').slice(1)) addField(line, fields);
  return fields;
}
