import type { Diagnostic } from '@astral-sh/ruff-wasm-nodejs';
import type { Fix } from '../../../core/finding.ts';
import type { Lines, Range } from '../../../core/syntax/lines.ts';
import type { Detection } from '../../reviewer.ts';
import { ruleTable } from '../../rule-table.ts';
import type { PythonSource } from '../settings.ts';
import { checkWithRuff, ruleOfCode } from './check.ts';
import { checkFragment } from './fragment.ts';
import { withoutRepeats } from './repeats.ts';
import { quietUndefinedNames } from './undefined-names.ts';

type Location = Diagnostic['start_location'];

export interface RuffDetection extends Detection {
  code: string;
}

/** Errors after the first few mostly follow from them. */
const MOST_SYNTAX_ERRORS = 3;
/** A stub declares names that it never uses or defines. */
const CHECKED_IN_STUBS = new Set(['syntax-error']);

function rangeOf(start: Location, end: Location): Range {
  return { line: start.row, column: start.column, endLine: end.row, endColumn: end.column };
}

function fixOf({ fix, message }: Diagnostic, rule: string): Fix | undefined {
  if (!fix || ruleTable('python').get(rule)?.fix === 'none') return undefined;
  const edits = fix.edits.map((edit) => ({ ...rangeOf(edit.location, edit.end_location), text: edit.content ?? '' }));
  return { description: fix.message ?? message, safe: false, edits };
}

function isRelevant(code: string, rule: string, { settings }: PythonSource): boolean {
  if (settings.role === 'stub') return CHECKED_IN_STUBS.has(rule);
  // A package imports names to export them, and `__all__` may name its submodules.
  return !(settings.role === 'package' && (code === 'F401' || code === 'F403' || code === 'F822'));
}

export function ruffDetections(source: PythonSource, lines: Lines): RuffDetection[] {
  const { text, settings, isPasted } = source;
  const diagnostics = isPasted ? checkFragment(text, settings) : checkWithRuff(text, settings);
  const brokenLines = new Set<number>();
  const detections = diagnostics.flatMap((diagnostic): RuffDetection[] => {
    const code = diagnostic.code ?? '';
    const rule = ruleOfCode().get(code) ?? 'syntax-error';
    if (!isRelevant(code, rule, source)) return [];
    const issue = diagnostic.message.replace(/(?<![.?])$/, '.');
    const range = rangeOf(diagnostic.start_location, diagnostic.end_location);
    if (rule !== 'syntax-error') {
      return [{ code, rule, issue, ...range, fix: fixOf(diagnostic, rule) }];
    }
    // An error at the end of the text is reported past its last line.
    const place = range.line > lines.count ? lines.lineRange(lines.count) : range;
    if (brokenLines.has(place.line) || brokenLines.size === MOST_SYNTAX_ERRORS) return [];
    brokenLines.add(place.line);
    return [{ code, rule, issue: `Syntax error: ${issue}`, ...place }];
  });
  return withoutRepeats(isPasted ? quietUndefinedNames(detections, text) : detections, source);
}
