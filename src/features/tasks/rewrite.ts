import { oneLine } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { commentsIn, type FieldName, fieldComment, isField, replaceField, tagsIn, titleLines } from './fields.ts';
import type { Place } from './parse.ts';
import type { Todo } from './task.ts';

export type TaskFields = Partial<Pick<Todo, 'title' | 'status' | 'priority' | 'dependencies' | 'adrs'>>;

const BOX = /^([\s>]*(?:[-*+]|\d+[.)])\s+\[)([^\]]*)\]/;
const OPENING = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+\[[^\]]*\]\s*|#+\s+)?/;

/** Someone's words on one line, escaped so that nothing in them is read as a field, a comment or HTML. */
export function asTaskText(words: string): string {
  const text = oneLine(words).replace(/`[^`]*`|<!|\\(?=[\\<!([~:#])|<(?=[a-z/?])|^[[#~]/gi, (found) => {
    if (found.startsWith('`')) return found;
    return found === '<!' ? '\\<\\!' : `\\${found}`;
  });
  const untagged = tagsIn(text).reduce((escaped, tag) => escaped.replace(tag, () => `\\${tag}`), text);
  return isField(untagged) ? untagged.replace(':', '\\:') : untagged;
}

function withComment(source: string, name: FieldName, value: string): string {
  return source.replace(/^[^\r\n]*/, (line) => {
    // A comment that goes on in the next line must not take this one in.
    const unclosed = commentsIn(line).find((comment) => !comment.endsWith('-->')) ?? '';
    const end = line.slice(0, line.length - unclosed.length).trimEnd().length;
    return `${line.slice(0, end)} ${fieldComment(name, value)}${line.slice(end)}`;
  });
}

/** States a field where the task already does, and otherwise in a comment. */
export function withField(source: string, name: FieldName, value: string): string {
  return replaceField(source, name, value) ?? (value ? withComment(source, name, value) : source);
}

/** Only `[ ]` and `[x]` are written, since other marks do not show as boxes on the code hosts. */
export function withBox(source: string, status: Todo['status']): string {
  const boxed = source.replace(BOX, (whole, before: string, mark: string) => {
    if (status === 'completed') return /x/i.test(mark) ? whole : `${before}x]`;
    return `${before} ]`;
  });
  const isOver = status === 'completed' || status === 'cancelled';
  const unstruck = isOver ? boxed : boxed.replace(/^([^\r\n]*?\]\s+)~~([^\r\n]*)~~/, '$1$2');
  return replaceField(unstruck, 'status', status.replace('_', ' ')) ?? unstruck;
}

/** Replaces the words of a title, and keeps the fields that are written among them. */
export function withTitle(source: string, { block }: Place, title: string): string {
  const old = new Lines(source).at(1, titleLines(block.text).length);
  const opening = OPENING.exec(old)?.[0] ?? '';
  const comments = commentsIn(old);
  const words = comments.reduce((rest, comment) => rest.replace(comment, ''), old.slice(opening.length));
  return opening + [asTaskText(title), ...tagsIn(words), ...comments].join(' ') + source.slice(old.length);
}
