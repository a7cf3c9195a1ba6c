// The patch format of Codex's apply_patch, which other clients take from OpenAI's models too. It has no line numbers.
import { resolve } from 'node:path';
import { toLf } from '../../core/syntax/lines.ts';
import type { FileEdit } from '../event.ts';

export const PATCH_START = '*** Begin Patch';

interface Hunk {
  /** A line that stands somewhere above, such as the head of a function. */
  anchor: string;
  old: string[];
  fresh: string[];
  endsFile: boolean;
}

const FROM_STRICT_TO_LOOSE: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
];

/** Where `sought` first stands in `lines` from the index `from` on, or -1. */
export function findLines(lines: readonly string[], sought: readonly string[], from: number): number {
  for (const plain of FROM_STRICT_TO_LOOSE) {
    const [all, wanted] = [lines.map(plain), sought.map(plain)];
    const at = all.findIndex((_, index) => index >= from && wanted.every((line, step) => all[index + step] === line));
    if (at >= 0) return at;
  }
  return -1;
}

function hunksOf(body: string): Hunk[] {
  return body
    .split(/^(?=@@)/m)
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const lines = part.replace(/\n+$/, '').split('\n');
      const side = (other: string): string[] =>
        lines.filter((line) => !/^(@@|\*\*\*)/.test(line) && !line.startsWith(other)).map((line) => line.slice(1));
      const anchor = /^@@ (.*)/.exec(part)?.[1] ?? '';
      return { anchor, old: side('+'), fresh: side('-'), endsFile: lines.at(-1) === '*** End of File' };
    });
}

function patched(text: string, hunks: readonly Hunk[]): string | undefined {
  let lines = text === '' ? [] : toLf(text).replace(/\n$/, '').split('\n');
  let from = 0;
  for (const { anchor, old, fresh, endsFile } of hunks) {
    if (anchor) from = Math.max(from, findLines(lines, [anchor], from) + 1);
    // A hunk with nothing to look for adds to the end.
    const at = old.length === 0 ? lines.length : findLines(lines, old, endsFile ? lines.length - old.length : from);
    if (at < 0) return undefined;
    lines = [...lines.slice(0, at), ...fresh, ...lines.slice(at + old.length)];
    if (old.length > 0) from = at + fresh.length;
  }
  return `${lines.join('\n')}\n`;
}

export function readPatch(patch: string, folder: string): FileEdit[] {
  const [inside = ''] = toLf(patch).split(/^\*\*\* End Patch/m);
  const sections = inside.split(/^[ \t]*\*\*\* (?=(?:Add|Update|Delete) File: )/m).slice(1);
  return sections.map((section): FileEdit => {
    const [, action, path = '', movedTo, body = ''] =
      /^(\w+) File: (.*)\n?(?:\*\*\* Move to: (.*)\n?)?([\s\S]*)/.exec(section) ?? [];
    const file = resolve(folder, path.trim());
    const hunks = hunksOf(body);
    if (action === 'Delete') return { file, after: () => null, before: () => undefined };
    // "Add" also overwrites, so it does not tell what was there.
    if (action === 'Add') return { file, after: () => patched('', hunks), before: () => undefined };
    const reversed = hunks.map((hunk) => ({ ...hunk, old: hunk.fresh, fresh: hunk.old }));
    return {
      ...(movedTo ? { file: resolve(folder, movedTo.trim()), from: file } : { file }),
      after: (before) => patched(before, hunks),
      before: (after) => patched(after, reversed),
    };
  });
}
