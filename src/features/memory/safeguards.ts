import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { sha256 } from '../../core/strings.ts';
import { lineEndingOf } from '../../core/syntax/lines.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

/** Copies a file to `.bak`, or under a longer name if that is taken. */
export async function backUp(absolute: string): Promise<void> {
  const bytes = readFileSync(absolute);
  const plain = `${absolute}.bak`;
  await writeAtomically(existsSync(plain) ? `${absolute}.${sha256(bytes).slice(0, 8)}.bak` : plain, bytes);
}

/** Has git keep the lines of both sides in a merge, unless the team has chosen a driver for the file. */
export async function declareUnionMerge(workspace: Workspace, path: string): Promise<void> {
  const pattern = posix
    .basename(path)
    .replace(/^[#!"]|[*?[\\]/g, '\\$&')
    .replace(/\s/g, '?');
  const isChosen = (text: string): boolean =>
    text.split('\n').some((line) => line.replace(/^\//, '').split(/\s/)[0] === pattern && /\s[-!]?merge\b/.test(line));
  const attributes = posix.join(posix.dirname(path), '.gitattributes');
  if (isChosen(workspace.readIfPresent(attributes)?.text ?? '')) return;
  await workspace.update(attributes, (file) => {
    const text = file?.text ?? '';
    const ending = lineEndingOf(text);
    return `${text}${text === '' || text.endsWith('\n') ? '' : ending}${pattern} merge=union${ending}`;
  });
}
