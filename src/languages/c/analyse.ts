import { lazy } from '../../core/async.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { Tree } from '../../core/syntax/tree.ts';
import type { FileReport, Source } from '../reviewer.ts';
import { type GoodPattern, goodPatternsIn, runTreeRules } from '../tree-rule.ts';
import { C_RULES } from './rules/index.ts';

const GOOD_PATTERNS: GoodPattern[] = [
  [/^(snprintf|fgets)\([^,]+,\s*sizeof\b/, "Bounds a write by the buffer's own size"],
  [/^(malloc|calloc)\(.*sizeof\s*\(?\*/, 'Sizes an allocation from its pointer'],
  [/^strto(l|ul|ll|d)\([^,]+,\s*&/, 'Parses a number in a way that shows errors'],
  [/^if\s*\([\w>.-]+ == NULL\)/, 'Checks a pointer before using it'],
  [/^const\b[^,]*\*/, 'Marks a pointer parameter as const'],
];

export function analyseC({ text, isPasted }: Source<null>): FileReport {
  const lines = new Lines(text);
  const root = lazy(() => new Tree('c', text).root);
  const detections = runTreeRules(C_RULES, lines, root);
  const shown = isPasted ? root().findAny(['call_expression', 'if_statement', 'parameter_declaration']) : [];
  const faultless = shown.filter(({ start }) => !detections.some(({ line }) => line === lines.position(start).line));
  return { detections, goodPatterns: goodPatternsIn(faultless, GOOD_PATTERNS, lines), context: 'general' };
}
