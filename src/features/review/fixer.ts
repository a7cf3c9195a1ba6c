import type { Finding, Fix } from '../../core/finding.ts';
import { groupBy } from '../../core/strings.ts';
import { applyEdits, type Edit, Lines } from '../../core/syntax/lines.ts';
import { fingerprint, introducedFindings, type ReviewedText } from './identity.ts';
import { commentStart } from './ignores.ts';
import { isSyntaxError } from './review.ts';

type Fixable = Finding & { fix: Fix };

export interface Fixer {
  /** Every finding in a version of the text. */
  review(text: string): Promise<Finding[]>;
  /** Whether a finding's fix may be tried. */
  wants(finding: Fixable): boolean;
  /** Whether to stop, and keep the fixes that have held so far. */
  isExhausted?(): boolean;
}

/** One fix can call for another, as when the last use of an import goes. No honest chain is longer than this. */
const LONGEST_CHAIN = 10;

function commentsIn(text: string): string[] {
  return text.split(/\r\n?|\n/).flatMap((line) => {
    const start = commentStart(line);
    return start < 0 ? [] : line.slice(start).trim();
  });
}

function losesComment({ fix }: Fixable, lines: Lines): boolean {
  const written = fix.edits.map(({ text }) => text).join('\n');
  return fix.edits.some(({ line, column, endLine, endColumn }) =>
    commentsIn(lines.text.slice(lines.offset(line, column), lines.offset(endLine, endColumn))).some(
      (comment) => !written.includes(comment),
    ),
  );
}

/** Applies as many of the fixes as do not touch one another's lines. An edit that several share is made once. */
function applyCompatible(fixable: readonly Fixable[], lines: Lines): string {
  const edits = new Map<string, Edit>();
  const taken = new Set<number>();
  for (const { fix } of fixable) {
    const fresh = fix.edits.filter((edit) => !edits.has(JSON.stringify(edit)));
    const touched = fresh.flatMap(({ line, endLine }) =>
      Array.from({ length: endLine - line + 1 }, (_, index) => line + index),
    );
    if (touched.some((line) => taken.has(line))) continue;
    for (const line of touched) taken.add(line);
    for (const edit of fresh) edits.set(JSON.stringify(edit), edit);
  }
  return applyEdits(lines, [...edits.values()]);
}

function fixableAmong(findings: readonly Finding[], lines: Lines, fixer: Fixer): Fixable[] {
  return findings
    .filter((finding): finding is Fixable => finding.fix !== undefined)
    .filter((finding) => fixer.wants(finding) && !losesComment(finding, lines));
}

/** The text after these fixes and those that they call for, if it parses and has fewer findings and no new one. */
async function attempt(
  start: ReviewedText,
  chosen: readonly Fixable[],
  fixer: Fixer,
): Promise<ReviewedText | undefined> {
  let current = start;
  let next = chosen;
  for (let step = 0; step < LONGEST_CHAIN && next.length > 0; step++) {
    const lines = new Lines(applyCompatible(next, current.lines));
    current = { lines, findings: await fixer.review(lines.text) };
    const introduced = introducedFindings(start, current);
    if (introduced.length === 0) return current.findings.length < start.findings.length ? current : undefined;
    next = fixableAmong(introduced, lines, fixer);
  }
  return undefined;
}

/** Tries the fixes together. When that fails, it looks for those that hold: by rule, then by halves. */
async function firstThatHolds(
  start: ReviewedText,
  fixable: Fixable[],
  fixer: Fixer,
  failed: Set<string>,
): Promise<ReviewedText | undefined> {
  if (fixer.isExhausted?.()) return undefined;
  const result = await attempt(start, fixable, fixer);
  if (result) return result;
  const [only] = fixable;
  if (only && fixable.length === 1) failed.add(fingerprint(only, start.lines));
  if (fixable.length <= 1) return undefined;
  const byRule = [...groupBy(fixable, ({ rule }) => rule).values()];
  const half = fixable.length >> 1;
  for (const part of byRule.length > 1 ? byRule : [fixable.slice(0, half), fixable.slice(half)]) {
    const partial = await firstThatHolds(start, part, fixer, failed);
    if (partial) return partial;
  }
  return undefined;
}

/** Applies fixes until none is left that survives a new review. Gives the text, and the findings that went. */
export async function fixText(text: string, fixer: Fixer): Promise<{ text: string; fixed: Finding[] }> {
  const original: ReviewedText = { lines: new Lines(text), findings: await fixer.review(text) };
  // In a file that does not parse, a review cannot show that a fix did no harm.
  if (original.findings.some(isSyntaxError)) return { text, fixed: [] };
  const failed = new Set<string>();
  let current = original;
  for (;;) {
    const { findings, lines } = current;
    const fixable = fixableAmong(findings, lines, fixer).filter((finding) => !failed.has(fingerprint(finding, lines)));
    const improved = await firstThatHolds(current, fixable, fixer, failed);
    if (!improved) return { text: lines.text, fixed: introducedFindings(current, original) };
    current = improved;
  }
}
