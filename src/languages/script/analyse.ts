import { lazy } from '../../core/async.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { Tree } from '../../core/syntax/tree.ts';
import type { Detection, FileReport } from '../reviewer.ts';
import { type GoodPattern, goodPatternsIn, runTreeRules } from '../tree-rule.ts';
import type { ScriptSource } from './job.ts';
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

export function analyseScript({ path, language, text, isPasted }: ScriptSource): FileReport {
  const lines = new Lines(text);
  const grammar = language === 'javascript' ? 'JavaScript' : /\.tsx$/i.test(path) ? 'Tsx' : 'TypeScript';
  const root = lazy(() => new Tree(grammar, text).root);
  const detections = runTreeRules(SCRIPT_RULES, lines, root).map(
    (detection): Detection =>
      detection.rule.endsWith('-injection') && BUILD_SCRIPT.test(path)
        ? { ...detection, severity: 'nice-to-have' }
        : detection,
  );
  const shown = isPasted
    ? root().findAny(['call_expression', 'new_expression', 'finally_clause', 'binary_expression'])
    : [];
  return {
    detections,
    goodPatterns: goodPatternsIn(shown, GOOD_PATTERNS, lines),
    context: 'general',
  };
}
