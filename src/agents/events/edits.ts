import { resolve } from 'node:path';
import { toLf } from '../../core/syntax/lines.ts';
import type { FileEdit } from '../event.ts';
import { type Fields, fieldsOf, textIn } from './fields.ts';
import { findLines } from './patch.ts';

export const pathIn = (args: Fields): string | undefined =>
  textIn(args, 'file_path', 'filePath', 'path', 'notebook_path', 'targetFile');
const oldIn = (step: Fields): string | undefined => textIn(step, 'old_string', 'oldString', 'old_str', 'oldStr');
const newIn = (step: Fields): string | undefined => textIn(step, 'new_string', 'newString', 'new_str', 'newStr');

/** Several clients forgive wrong spaces at the ends of lines. */
function replacedLoosely(text: string, old: string, fresh: string): string | undefined {
  const lines = text.split('\n');
  const sought = old.replace(/\n$/, '').split('\n');
  const at = findLines(lines, sought, 0);
  return at < 0 ? undefined : lines.toSpliced(at, sought.length, fresh.replace(/\n$/, '')).join('\n');
}

function replaced(text: string, step: Fields): string | undefined {
  const [old, fresh] = [toLf(oldIn(step) ?? ''), toLf(newIn(step) ?? '')];
  if (old === '') return fresh;
  if (!text.includes(old)) return replacedLoosely(text, old, fresh);
  const isEverywhere = step.replace_all || step.replaceAll || step.allow_multiple || step.expected_replacements;
  return isEverywhere ? text.replaceAll(old, () => fresh) : text.replace(old, () => fresh);
}

function applied(before: string | null | undefined, step: Fields): string | null | undefined {
  if (typeof before !== 'string') return undefined;
  const text = toLf(before);
  const given = textIn(step, 'content', 'contents', 'file_text', 'text');
  const added = given ?? newIn(step);
  const action = textIn(step, 'command') ?? '';
  if (/delete/i.test(action)) return null;
  if (added === undefined) return undefined;
  if (/append/i.test(action)) return `${text.replace(/(?<=[^\n])$/, '\n')}${added}`;
  if (action === 'insert') return text.split('\n').toSpliced(Number(step.insert_line), 0, added).join('\n');
  return oldIn(step) === undefined ? given : replaced(text, step);
}

/** A replacement can be undone only if its new text stands in exactly one place. */
function undone(text: string | undefined, step: Fields): string | undefined {
  const [old, fresh] = [oldIn(step), newIn(step)];
  if (text === undefined || old === undefined || !fresh) return undefined;
  const parts = toLf(text).split(toLf(fresh));
  return parts.length === 2 ? parts.join(toLf(old)) : undefined;
}

/** The edits of a tool that writes, replaces, appends or deletes, in the spelling of any client. */
export function editsIn(args: Fields, response: Fields, folder: string): FileEdit[] {
  const listed = [args.edits, args.replacements, args.files].find(Array.isArray) ?? [args];
  const stepsByFile = new Map<string, Fields[]>();
  for (const entry of listed.length > 0 ? listed : [args]) {
    const step = typeof entry === 'string' ? { path: entry } : fieldsOf(entry);
    const path = pathIn(step) ?? pathIn(args);
    const file = path && resolve(folder, path);
    if (file) stepsByFile.set(file, [...(stepsByFile.get(file) ?? []), step]);
  }
  return [...stepsByFile].map(([file, steps]) => ({
    file,
    after: (before) => steps.reduce(applied, before),
    before: (after) =>
      textIn(response, 'originalFile') ?? (response.type === 'create' ? '' : steps.reduceRight(undone, after)),
  }));
}
