import type { Block } from '../../core/documents/outline.ts';
import { oneLine } from '../../core/strings.ts';
import { Lines, lineEndingOf } from '../../core/syntax/lines.ts';
import { fieldComment, priorityNamed, statusNamed } from './fields.ts';
import type { TaskList } from './parse.ts';
import { asTaskText, type TaskFields } from './rewrite.ts';
import { slug, type Todo } from './task.ts';

export interface NewTask extends TaskFields {
  id: string;
  title: string;
  description?: string;
}

export interface Destination {
  section?: string;
  parent?: Todo;
  priority?: Todo['priority'];
}

/** New lines go after line `after`. Without a `marker` they start a list, under a new `heading` if there is one. */
interface Spot {
  after: number;
  marker?: string;
  heading?: string;
}

const MARKER = /^([\s>]*)(?:([-*+])|(\d+)([.)]))( +|\t)/;
const DEFAULT_SECTION = 'Backlog';

/** The last line of a list item, with all that is nested in it. */
function endOfItem(item: Block, blocks: readonly Block[], lines: Lines): number {
  const later = blocks.slice(blocks.indexOf(item) + 1);
  const outside = later.findIndex(
    ({ kind, level }) => kind === 'heading' || level < item.level || (kind === 'item' && level === item.level),
  );
  let end = (later.slice(0, outside < 0 ? undefined : outside).at(-1) ?? item).endLine;
  // Comments are no blocks, and those right below an item hold its fields.
  const limit = (later[outside]?.line ?? lines.count + 1) - 1;
  while (end < limit && /^\s+\S|^<!--|^-->/.test(lines.at(end + 1))) end++;
  return end;
}

function afterItem(item: Block, blocks: readonly Block[], lines: Lines): Spot {
  const [, indent = '', bullet = '-', number, dot, gap = ' '] = MARKER.exec(lines.at(item.line)) ?? [];
  return {
    after: endOfItem(item, blocks, lines),
    marker: indent + (number ? `${Number(number) + 1}${dot}` : bullet) + gap,
  };
}

function lastWrittenLine(lines: Lines, before = lines.count + 1): number {
  let line = before - 1;
  while (line > 0 && !lines.at(line).trim()) line--;
  return line;
}

/** After the last task directly under a heading, or at the top of the file without one. */
function inSection(heading: Block | undefined, { blocks, places }: TaskList, lines: Lines): Spot {
  const start = heading?.line ?? 0;
  const end = blocks.find(({ kind, line }) => kind === 'heading' && line > start)?.line ?? lines.count + 1;
  const last = [...places.values()]
    .map(({ block }) => block)
    .filter(({ kind, level, line }) => kind === 'item' && level === 1 && line > start && line < end)
    .sort((a, b) => a.line - b.line)
    .at(-1);
  return last ? afterItem(last, blocks, lines) : { after: lastWrittenLine(lines, end) };
}

function underTask(parent: Todo, list: TaskList, lines: Lines): Spot {
  const block = list.places.get(parent.id)?.block;
  if (block?.kind !== 'item') return inSection(block, list, lines);
  const sibling = list.places.get(list.tasks.findLast((task) => task.parent === parent.id)?.id ?? '')?.block;
  if (sibling) return afterItem(sibling, list.blocks, lines);
  const [opening = '', indent = '', bullet = '-'] = MARKER.exec(lines.at(block.line)) ?? [];
  return { after: endOfItem(block, list.blocks, lines), marker: `${indent.padEnd(opening.length)}${bullet} ` };
}

/** A task without a section must not take on the meaning of a heading such as "Done" or "Phase 3". */
function spotFor({ section, parent, priority }: Destination, list: TaskList, lines: Lines): Spot {
  if (parent) return underTask(parent, list, lines);
  const headings = list.blocks.filter(({ kind }) => kind === 'heading');
  const parts = headings.filter(({ level }, index) => level > 1 || index > 0);
  const found = section
    ? headings.find(({ text }) => slug(text) === slug(section))
    : (parts.find(({ text }) => priority && priorityNamed(text) === priority) ??
      parts.find(({ text }) => statusNamed(text) === 'pending'));
  if (found) return inSection(found, list, lines);
  const isFlat = parts.length === 0 || (list.tasks[0]?.line ?? Infinity) < (parts[0]?.line ?? 0);
  if (!section && isFlat)
    return inSection(
      headings.find((heading) => !parts.includes(heading)),
      list,
      lines,
    );
  const level = parts.reduce((highest, part) => Math.min(highest, part.level), 2);
  return { after: lastWrittenLine(lines), heading: `${'#'.repeat(level)} ${asTaskText(section ?? DEFAULT_SECTION)}` };
}

function render(
  { id, title, status = 'pending', priority, dependencies = [], adrs = [], description }: NewTask,
  marker: string,
): string[] {
  const fields = [
    fieldComment('id', id),
    status !== 'pending' && status !== 'completed' && fieldComment('status', status.replace('_', ' ')),
    priority && fieldComment('priority', priority),
    dependencies.length > 0 && fieldComment('dependencies', dependencies.join(', ')),
    adrs.length > 0 && fieldComment('adrs', adrs.join(', ')),
  ];
  return [
    [`${marker}[${status === 'completed' ? 'x' : ' '}]`, asTaskText(title), ...fields.filter(Boolean)].join(' '),
    ...(description && oneLine(description) ? [`${marker.replace(/[^\s>]/g, ' ')}- ${asTaskText(description)}`] : []),
  ];
}

/** The text with new tasks in the list style and line endings that it has. Nothing in it is changed or removed. */
export function insertTasks(text: string, list: TaskList, tasks: readonly NewTask[], destination: Destination): string {
  const lines = new Lines(text);
  const { after, marker, heading } = spotFor(destination, list, lines);
  const bullet = /^[-*+] (?=\[)/m.exec(text)?.[0] ?? '- ';
  const added = [
    ...(marker || after === 0 ? [] : ['']),
    ...(heading ? [heading, ''] : []),
    ...tasks.flatMap((task) => render(task, marker ?? bullet)),
    ...(!marker && after < lines.count && lines.at(after + 1).trim() ? [''] : []),
  ];
  const ending = lineEndingOf(text);
  const before = text.slice(0, lines.start(after + 1));
  const gap = before && !/[\r\n]$/.test(before) ? ending : '';
  return before + gap + added.map((line) => line + ending).join('') + text.slice(before.length);
}
