import type { ParsedFile } from '../language.ts';
import type { FileReport } from '../reviewer.ts';
import { type GoodPattern, goodPatternsIn, runTreeRules } from '../tree-rule.ts';
import { C_RULES } from './rules/index.ts';

const GOOD_PATTERNS: GoodPattern[] = [
  [/^(snprintf|fgets)\([^,]+,\s*sizeof\b/, "Bounds a write by the buffer's own size"],
  [/^(malloc|calloc)\(.*sizeof\s*\(?\*/, 'Sizes an allocation from its pointer'],
  [/^strto(l|ul|ll|d)\([^,]+,\s*&/, 'Parses a number in a way that shows errors'],
  [/^if\s*\([\w>.-]+ == NULL\)/, 'Checks a pointer before using it'],
  [/^const\b[^,]*\*/, 'Marks a pointer parameter as const'],
];

export function analyseC(file: ParsedFile): FileReport {
  const detections = runTreeRules(C_RULES, file.tree().root, file);
  if (!file.isPasted) return { detections };
  const lines = file.lines();
  const shown = file.tree().root.findAny(['call_expression', 'if_statement', 'parameter_declaration']);
  const faultless = shown.filter(({ start }) => !detections.some(({ line }) => line === lines.position(start).line));
  return { detections, goodPatterns: goodPatternsIn(faultless, GOOD_PATTERNS, lines) };
}
