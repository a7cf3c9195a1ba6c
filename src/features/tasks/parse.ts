import { lazy } from '../../core/async.ts';
import { parseMarkdown, withPlainSpaces } from '../../core/documents/markdown.ts';
import type { Block } from '../../core/documents/outline.ts';
import { linksIn } from '../../core/documents/prose.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { dependencyCycles, describeCycle } from './cycles.ts';
import { type Fields, fieldsIn, priorityNamed, statusNamed, statusOfBox, takeFields, titleLines } from './fields.ts';
import { isOpen, slug, type TaskProblem, type Todo } from './task.ts';

const CHECKBOX = /^\[( ?[^\s\]]?\ufe0f? ?)\](?![(:[])\s*(?=\S)/;

/** Where a task is written. */
export interface Place {
  block: Block;
  /** The last of its own lines, which hold its fields. */
  endLine: number;
  hasWrittenId: boolean;
}

export interface TaskList {
  file: string;
  tasks: Todo[];
  problems: TaskProblem[];
  blocks: readonly Block[];
  places: ReadonlyMap<string, Place>;
}

interface Draft extends Omit<Todo, 'id' | 'parent' | 'blockedBy' | 'file'> {
  id?: string;
  parent?: Draft;
  level: number;
  place: Place;
}

/** What the headings above a task say of it. The nearest that states a thing decides. */
interface Section extends Partial<Pick<Todo, 'status' | 'priority' | 'section'>>, Pick<Todo, 'adrs' | 'headings'> {
  level: number;
}

const TOP: Section = { level: 0, adrs: [], headings: [] };

function boxOf({ kind, text }: Block): Todo['status'] | undefined {
  const mark = kind === 'item' ? CHECKBOX.exec(text)?.[1] : undefined;
  return mark === undefined ? undefined : statusOfBox(mark);
}

/** The task's own lines go up to the next task, heading or code, or the end of its list item. */
function ownEnd(blocks: readonly Block[], index: number, lineCount: number): number {
  const { level = 0, kind } = blocks[index] ?? {};
  const isOwn = (block: Block): boolean =>
    block.kind !== 'heading' &&
    block.kind !== 'code' &&
    !boxOf(block) &&
    (kind === 'heading' || block.level > level || (block.level === level && block.kind !== 'item'));
  let next = index + 1;
  for (let block = blocks[next]; block && isOwn(block); block = blocks[next]) next++;
  return (blocks[next]?.line ?? lineCount + 1) - 1;
}

function decisionsIn(title: string, fields: Fields = {}): string[] {
  const linked = linksIn(title)
    .map(({ target }) => target)
    .filter((target) => /(^|\/)(adrs?|decisions)\//i.test(target));
  return [...new Set([...(fields.adrs ?? []), ...(title.match(/\bADR[- ]?\d+\b/gi) ?? []), ...linked])];
}

/** A heading speaks by its words, its tags, and the fields on the lines below it. */
function sectionOf({ text, level }: Block, fields: Fields, above: Section, isTitle: boolean): Section {
  const status = statusNamed(text);
  const adrs = decisionsIn(text, fields);
  return {
    level,
    // Under "Done" it is still the box that says so.
    status: status && status !== 'completed' ? status : above.status,
    priority: priorityNamed(text) ?? priorityNamed(fields.priority?.[0]) ?? above.priority,
    adrs: adrs.length > 0 ? adrs : above.adrs,
    section: text,
    headings: isTitle ? above.headings : [...above.headings, text],
  };
}

/** What a task leaves unsaid comes from the task that holds it, or from the headings above it. */
function draftOf(block: Block, endLine: number, fields: Fields, above: Section, parent: Draft | undefined): Draft {
  const opening = titleLines(block.text.replace(CHECKBOX, '')).join('\n');
  const title = takeFields(opening, fields);
  const box = boxOf(block);
  const statuses = [
    box === 'pending' ? undefined : box,
    /^~~.*~~$/.test(title) && !opening.includes('\\~') ? ('cancelled' as const) : undefined,
    statusNamed(fields.status?.[0]),
    above.status,
  ];
  const cited = [decisionsIn(title, fields), parent?.adrs ?? [], above.adrs];
  return {
    id: fields.id?.[0],
    title,
    status: statuses.find(Boolean) ?? 'pending',
    priority: priorityNamed(fields.priority?.[0]) ?? parent?.priority ?? above.priority ?? 'medium',
    dependencies: [...new Set(fields.dependencies)],
    adrs: cited.find((names) => names.length > 0) ?? [],
    section: above.section,
    headings: above.headings,
    parent,
    level: block.kind === 'heading' ? 0 : block.level,
    line: block.line,
    place: { block, endLine, hasWrittenId: fields.id?.[0] !== undefined },
  };
}

/** A task is a list item with a checkbox, or a heading below the title with a status under it. */
function draftsIn(blocks: readonly Block[], lines: readonly string[]): Draft[] {
  let sections: Section[] = [];
  let holders: Draft[] = [];
  const titles = blocks.filter(({ kind, level }) => kind === 'heading' && level === 1);
  const titleBlock = titles.length === 1 ? titles[0] : undefined;
  return blocks.flatMap((block, index) => {
    const isAbove = ({ level }: { level: number }): boolean => level < block.level;
    if (block.kind === 'item') holders = holders.filter(isAbove);
    if (block.kind === 'heading') [sections, holders] = [sections.filter(isAbove), []];
    if (block.kind !== 'heading' && !boxOf(block)) return [];
    const above = sections.at(-1) ?? TOP;
    const endLine = ownEnd(blocks, index, lines.length);
    const fields = fieldsIn(lines.slice(block.line - 1, endLine).join('\n'));
    const draft = draftOf(block, endLine, fields, above, holders.at(-1));
    if (block.kind === 'heading') {
      sections.push(sectionOf(block, fields, above, block === titleBlock));
      if (block.level === 1 || !statusNamed(fields.status?.[0])) return [];
    }
    holders.push(draft);
    return draft;
  });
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

export async function parseTasks({ text, path: file }: Pick<TextFile, 'text' | 'path'>): Promise<TaskList> {
  const { blocks, unclosedFence } = await parseMarkdown(text);
  const problems: TaskProblem[] = unclosedFence
    ? [{ line: unclosedFence, message: 'this code fence is never closed.' }]
    : [];
  const drafts = draftsIn(blocks, withPlainSpaces(text).split('\n'));
  const ids = assignIds(drafts, problems);
  const byName = lazy(
    () =>
      new Map([
        ...drafts.map((draft) => [slug(draft.title), draft] as const).reverse(),
        ...[...ids].map(([draft, id]) => [id.toLowerCase(), draft] as const),
      ]),
  );
  const tasks = drafts.map((draft): Todo => {
    const { level: _level, place: _place, parent, ...task } = draft;
    const needed = draft.dependencies.map((name) => {
      const other = byName().get(name.toLowerCase()) ?? byName().get(slug(name));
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
  const firstItem = tasks.length === 0 && blocks.find(({ kind }) => kind === 'item');
  if (firstItem) problems.push({ line: firstItem.line, message: 'no item is a task. Start each task with "- [ ]".' });
  return { file, tasks, problems, blocks, places: new Map([...ids].map(([{ place }, id]) => [id, place])) };
}
