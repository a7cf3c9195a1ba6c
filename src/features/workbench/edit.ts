import * as z from 'zod';
import { yieldIfBusy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { abbreviate, plural } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import { applyEdits, Lines, toLf } from '../../core/syntax/lines.ts';

export const replacementSchema = z.strictObject({
  oldText: z.string().min(1, 'expected the text to replace'),
  newText: z.string(),
  replaceAll: z.boolean().optional(),
});
export type Replacement = z.output<typeof replacementSchema>;

const MOST_LINES_NAMED = 10;
/** Finding the closest line compares every one. */
const MOST_LINES_COMPARED = 20_000;

function offsetsOf(text: string, wanted: string, step: number): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + step)) offsets.push(at);
  return offsets;
}

/** Says where the text was probably meant to match. It quotes nothing of the file, which may hold secrets. */
function nearMiss(lines: Lines, wanted: string): string[] {
  const squeeze = (text: string): string => text.replace(/[^\S\n]+/g, '');
  const squeezed = squeeze(lines.text);
  const loose = squeeze(wanted).trim();
  const at = loose === '' ? -1 : squeezed.indexOf(loose);
  if (at >= 0) return [`Line ${new Lines(squeezed).position(at).line} has it, but with other spaces or indentation.`];
  const own = squeezed.split('\n', MOST_LINES_COMPARED);
  const known = new Set(own);
  const absent = wanted.split('\n').find((line) => !known.has(squeeze(line)) && squeeze(line) !== '');
  const [closest] = absent ? nearest(squeeze(absent), own.filter(Boolean), 1) : [];
  return closest
    ? [`The line most like "${abbreviate(absent?.trim() ?? '')}" is line ${own.indexOf(closest) + 1}.`]
    : [];
}

function replace(text: string, { oldText, newText, replaceAll }: Replacement, subject: string, path: string): string {
  const lines = new Lines(toLf(text));
  const wanted = toLf(oldText);
  // Matches that overlap leave as much doubt as any others.
  const offsets = offsetsOf(lines.text, wanted, replaceAll ? wanted.length : 1);
  if (offsets.length === 0) {
    throw new BylawError('not_found', `${subject} matches nowhere in ${path}, so nothing was changed.`, [
      ...nearMiss(lines, wanted),
      'Copy the text exactly as read_file gives it. Each edit sees the result of those before it.',
    ]);
  }
  if (offsets.length > 1 && !replaceAll) {
    const places = offsets.slice(0, MOST_LINES_NAMED).map((offset) => lines.position(offset).line);
    throw new BylawError(
      'conflict',
      `${subject} matches ${plural(offsets.length, 'time')} in ${path} (lines ${places.join(', ')}), so nothing was changed.`,
      ['Add the lines around it until it matches once, or set replaceAll.'],
      { matches: offsets.length, lines: places },
    );
  }
  const edits = offsets.map((offset) => ({ ...lines.range(offset, offset + wanted.length), text: newText }));
  return applyEdits(lines.text === text ? lines : new Lines(text), edits);
}

/** Applies the replacements in order, or throws. Any line ending matches any other, and new lines take the file's. */
export async function applyReplacements(
  text: string,
  replacements: readonly Replacement[],
  path: string,
): Promise<string> {
  let current = text;
  for (const [index, replacement] of replacements.entries()) {
    await yieldIfBusy();
    current = replace(
      current,
      replacement,
      replacements.length > 1 ? `The oldText of edit ${index + 1}` : 'oldText',
      path,
    );
  }
  return current;
}
