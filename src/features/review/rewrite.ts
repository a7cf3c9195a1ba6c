import type { Fix } from '../../core/finding.ts';
import { applyEdits, type Edit, Lines, lastLineOf, type Range, toLf } from '../../core/syntax/lines.ts';

/** Edits this many lines apart, or fewer, are shown as one passage. */
const NEARBY_LINES = 6;

/**
 * The lines of a finding as they are, and as its fix leaves them.
 * Text that the fix adds far away, such as an import, stands above or below the rewritten lines.
 */
export function rewriteOf(finding: Range & { fix?: Fix }, lines: Lines): { before: string; after?: string } {
  const edits = finding.fix?.edits ?? [];
  const isNear = (edit: Edit): boolean =>
    lastLineOf(edit) >= finding.line - NEARBY_LINES && edit.line <= finding.endLine + NEARBY_LINES;
  const near = edits.filter(isNear);
  const first = Math.min(finding.line, ...near.map(({ line }) => line));
  const last = Math.max(...[finding, ...near].map(lastLineOf));
  const before = lines.at(first, last);
  if (!finding.fix) return { before };

  const passage = new Lines(lines.text.slice(lines.start(first), lines.start(last + 1)));
  const shifted = near.map((edit) => ({ ...edit, line: edit.line - first + 1, endLine: edit.endLine - first + 1 }));
  const added = (isAbove: boolean): string[] =>
    edits
      .filter((edit) => !isNear(edit) && edit.line < first === isAbove)
      .map(({ text }) => text.replace(/^\n+|\s+$/g, ''));
  const parts = [...added(true), toLf(applyEdits(passage, shifted)).trimEnd(), ...added(false)];
  return { before, after: parts.filter(Boolean).join('\n...\n') };
}
