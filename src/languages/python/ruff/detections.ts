import type { Diagnostic } from '@astral-sh/ruff-wasm-nodejs';
import type { Fix } from '../../../core/finding.ts';
import type { Lines, Range } from '../../../core/syntax/lines.ts';
import type { Detection } from '../../reviewer.ts';
import { ruleTable } from '../../rule-table.ts';
import type { PythonSource } from '../job.ts';
import { pythonNames } from '../names.ts';
import { checkWithRuff, ruleOfCode } from './check.ts';
import { checkFragment } from './fragment.ts';
import { NEEDS_VERSION, withoutRepeats } from './repeats.ts';
import { quietUndefinedNames } from './undefined-names.ts';

type Location = Diagnostic['start_location'];

export interface RuffDetection extends Detection {
  code: string;
}

/** Errors after the first few mostly follow from them. */
const MOST_SYNTAX_ERRORS = 3;
/** Before Python 3.10, libraries that evaluate annotations may not understand `list[int]`. */
const BUILTIN_GENERICS_SINCE = 10;
/** A stub declares names that it never uses or defines. */
const CHECKED_IN_STUBS = new Set(['syntax-error']);

function rangeOf(start: Location, end: Location): Range {
  return { line: start.row, column: start.column, endLine: end.row, endColumn: end.column };
}

/** One edit removes every unused name of a statement, so the whole statement must be harmless to lose. */
function importsOnlyInertModules(statement: string): boolean {
  // An indented import may be there to see whether it fails.
  const [, from, plain] = /^(?:from (\S+) import |import ([^;]+)$)/.exec(statement) ?? [];
  const modules = from ? [from] : plain?.split(',').map((name) => name.trim().split(' ')[0] ?? '');
  return modules?.every(pythonNames().isInert) ?? false;
}

function fixOf({ code, fix, message }: Diagnostic, rule: string, source: PythonSource, lines: Lines): Fix | undefined {
  const policy = ruleTable('python').get(rule)?.fix;
  if (!fix || policy === 'none') return undefined;
  const edits = fix.edits.map((edit) => ({ ...rangeOf(edit.location, edit.end_location), text: edit.content ?? '' }));
  const touched = edits.map(({ line, endLine, endColumn }) =>
    lines.at(line, endColumn === 1 && endLine > line ? endLine - 1 : endLine),
  );
  const safe =
    policy === 'safe' &&
    !touched.some((text) => text.includes('#')) &&
    !(NEEDS_VERSION.has(rule) && (source.settings.minorVersion ?? 0) < BUILTIN_GENERICS_SINCE) &&
    // Without its `f`, a string on a line of its own may become a docstring.
    !(code === 'F541' && /^\s*\w+["']/.test(touched[0] ?? '')) &&
    (code !== 'F401' || touched.every(importsOnlyInertModules));
  return { description: fix.message ?? message, safe, edits };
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
    const issue = `${diagnostic.message.replace(/\.$/, '')}.`;
    const range = rangeOf(diagnostic.start_location, diagnostic.end_location);
    if (rule !== 'syntax-error') {
      return [{ code, rule, issue, ...range, fix: fixOf(diagnostic, rule, source, lines) }];
    }
    // An error at the end of the text is reported past its last line.
    const place = range.line > lines.count ? lines.lineRange(lines.count) : range;
    if (brokenLines.has(place.line) || brokenLines.size === MOST_SYNTAX_ERRORS) return [];
    brokenLines.add(place.line);
    return [{ code, rule, issue: `Syntax error: ${issue}`, ...place }];
  });
  return withoutRepeats(isPasted ? quietUndefinedNames(detections, text) : detections, source);
}
