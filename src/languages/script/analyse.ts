import type { ParsedFile } from '../language.ts';
import type { Detection, FileReport } from '../reviewer.ts';
import { type GoodPattern, goodPatternsIn, runTreeRules } from '../tree-rule.ts';
import { SCRIPT_RULES } from './rules/index.ts';

const GOOD_PATTERNS: GoodPattern[] = [
  [/^Promise\.(all|allSettled)\(/, 'Runs independent promises together'],
  [/^AbortSignal\.timeout\(/, 'Bounds a wait with a timeout'],
  [/^new \w*Error\([\s\S]*\bcause\b/, 'Keeps the cause of an error'],
  [/^(crypto\.)?(randomUUID|randomBytes|getRandomValues)\(/, 'Takes random values from the crypto module'],
  [/^[\w.]+\.(query|execute)\(\s*['"][^'"]*(\$1|\?)[^'"]*['"],/, 'Passes SQL values as parameters'],
  [/^(execFile|execFileSync|spawn|spawnSync)\([^,]+,\s*\[(?![\s\S]*\bshell\b)/, 'Runs a program without a shell'],
  [/^finally\b/, 'Cleans up in a finally block'],
  [/^[\w.?]+ [!=]== /, 'Compares without coercion'],
];

/** Whoever gives such a script its input could run the command themselves. */
const BUILD_SCRIPT = /^(scripts?|tools|tasks|\.github)\/|\.config\.\w+$/;

export function analyseScript(file: ParsedFile): FileReport {
  const detections = runTreeRules(SCRIPT_RULES, file, file).map(
    (detection): Detection =>
      detection.rule.endsWith('-injection') && BUILD_SCRIPT.test(file.path)
        ? { ...detection, severity: 'nice-to-have' }
        : detection,
  );
  if (!file.isPasted) return { detections };
  const shown = file.tree().root.findAny(['call_expression', 'new_expression', 'finally_clause', 'binary_expression']);
  return { detections, goodPatterns: goodPatternsIn(shown, GOOD_PATTERNS, file.lines()) };
}
