import { parseMarkdown } from '../../core/documents/markdown.ts';
import type { Block } from '../../core/documents/outline.ts';
import { linksIn } from '../../core/documents/prose.ts';
import { toLf } from '../../core/syntax/lines.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { dependencyCycles, describeCycle } from './cycles.ts';
import { type Fields, fieldsIn, priorityNamed, statusNamed, statusOfBox, takeFields } from './fields.ts';
import { isOpen, type TaskProblem, type Todo } from './task.ts';

const CHECKBOX = /^\[(.?)\]\s+(?=\S)/;

export interface TaskList {
  file: string;
  tasks: Todo[];
  problems: TaskProblem[];
}

interface Draft extends Omit<Todo, 'id' | 'parent' | 'blockedBy' | 'file'> {
  id?: string;
  parent?: Draft;
  level: number;
}

function boxOf({ kind, text }: Block): Todo['status'] | undefined {
  const mark = kind === 'item' ? CHECKBOX.exec(text)?.[1] : undefined;
  return mark === undefined ? undefined : statusOfBox(mark);
}

/** The task's own lines: up to the next task, heading or code, or the end of its list item. */
function sourceOf(blocks: readonly Block[], index: number, lines: readonly string[]): string {
  const { line = 1, level = 0, kind } = blocks[index] ?? {};
  const isOwn = (block: Block): boolean =>
    block.kind !== 'heading' &&
    block.kind !== 'code' &&
    !boxOf(block) &&
    (kind === 'heading' || block.level > level || (block.level === level && block.kind !== 'item'));
  let next = index + 1;
  for (let block = blocks[next]; block && isOwn(block); block = blocks[next]) next++;
  return lines.slice(line - 1, (blocks[next]?.line ?? Infinity) - 1).join('\n');
}

function decisionsIn(title: string, fields: Fields): string[] {
  const linked = linksIn(title)
    .map(({ target }) => target)
    .filter((target) => /(^|\/)(adrs?|decisions)\//i.test(target));
  return [...new Set([...(fields.adrs ?? []), ...(title.match(/\bADR[- ]?\d+\b/gi) ?? []), ...linked])];
}

/** What a task leaves unsaid comes from the task that holds it, or from the headings above it, nearest first. */
function draftOf(block: Block, fields: Fields, above: readonly string[], parent: Draft | undefined): Draft {
  const [opening = ''] = block.text.replace(CHECKBOX, '').split(/\n(?=[*_]{0,2}[\w -]{1,20}[*_]{0,2}:)/);
  const title = takeFields(opening, fields);
  const statuses = [
    boxOf(block),
    /^~~.*~~$/.test(title) ? ('cancelled' as const) : undefined,
    statusNamed(fields.status?.[0]),
    ...above.map(statusNamed).filter((status) => status !== 'completed'),
  ];
  const priorities = [priorityNamed(fields.priority?.[0]), parent?.priority, ...above.map(priorityNamed)];
  return {
    id: fields.id?.[0],
    title,
    status: statuses.find((status) => status && status !== 'pending') ?? 'pending',
    priority: priorities.find(Boolean) ?? 'medium',
    dependencies: fields.dependencies ?? [],
    adrs: decisionsIn(title, fields),
    section: above[0],
    parent,
    level: block.kind === 'heading' ? 0 : block.level,
    line: block.line,
  };
}

/** A task is a list item with a checkbox, or a heading below the title with a status under it. */
function taskFields(block: Block, source: () => string): Fields | undefined {
  if (boxOf(block)) return fieldsIn(source());
  const fields = block.kind === 'heading' && block.level > 1 ? fieldsIn(source()) : {};
  return statusNamed(fields.status?.[0]) && fields;
}

function draftsIn(blocks: readonly Block[], lines: readonly string[]): Draft[] {
  let headings: Block[] = [];
  let holders: Draft[] = [];
  return blocks.flatMap((block, index) => {
    const isAbove = ({ level }: { level: number }): boolean => level < block.level;
    if (block.kind === 'item') holders = holders.filter(isAbove);
    if (block.kind === 'heading') [headings, holders] = [headings.filter(isAbove), []];
    const above = headings.map(({ text }) => text);
    if (block.kind === 'heading') headings.unshift(block);
    const fields = taskFields(block, () => sourceOf(blocks, index, lines));
    if (!fields) return [];
    const draft = draftOf(block, fields, above, holders.at(-1));
    holders.push(draft);
    return draft;
  });
}

function slug(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['task']).slice(0, 8).join('-');
}

/** Written ids are kept. The others come from titles, so they survive reordering. */
function assignIds(drafts: readonly Draft[], problems: TaskList['problems']): Map<Draft, string> {
  const ids = new Map<Draft, string>();
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  for (const draft of [...drafts.filter(({ id }) => id), ...drafts.filter(({ id }) => !id)]) {
    const wanted = draft.id ?? slug(draft.title);
    let id = wanted;
    while (taken.has(id)) {
      repeats.set(wanted, (repeats.get(wanted) ?? 1) + 1);
      id = `${wanted}-${repeats.get(wanted)}`;
    }
    if (draft.id && id !== wanted)
      problems.push({ line: draft.line, message: `an earlier task has the id "${wanted}".` });
    taken.add(id);
    ids.set(draft, id);
  }
  return ids;
}

export async function parseTasks({ text, path: file }: TextFile): Promise<TaskList> {
  const { blocks, unclosedFence } = await parseMarkdown(text);
  const problems: TaskProblem[] = unclosedFence
    ? [{ line: unclosedFence, message: 'this code fence is never closed.' }]
    : [];
  const drafts = draftsIn(blocks, toLf(text).split('\n'));
  const ids = assignIds(drafts, problems);
  const byName = new Map([
    ...drafts.map((draft) => [slug(draft.title), draft] as const).reverse(),
    ...[...ids].map(([draft, id]) => [id.toLowerCase(), draft] as const),
  ]);
  const tasks = drafts.map((draft): Todo => {
    const { level: _level, parent, ...task } = draft;
    const needed = draft.dependencies.map((name) => {
      const other = byName.get(name.toLowerCase()) ?? byName.get(slug(name));
      if (!other)
        problems.push({ line: draft.line, message: `this task depends on "${name}", which is not in the list.` });
      return { id: (other && ids.get(other)) ?? name, isOpen: !other || isOpen(other) };
    });
    return {
      ...task,
      id: ids.get(draft) ?? '',
      dependencies: needed.map(({ id }) => id),
      blockedBy: isOpen(draft) ? needed.filter((other) => other.isOpen).map(({ id }) => id) : [],
      parent: parent && ids.get(parent),
      file,
    };
  });
  const lines = new Map(tasks.map(({ id, line }) => [id, line]));
  for (const cycle of dependencyCycles(tasks)) {
    const message = `the dependencies of these tasks form a cycle: ${describeCycle(cycle)}.`;
    problems.push({ line: lines.get(cycle[0] ?? '') ?? 1, message, cycle });
  }
  return { file, tasks, problems };
}
