import type { ParsedFile } from '../language.ts';
import { isTestFile } from '../paths.ts';
import type { Detection, FileReport } from '../reviewer.ts';
import { rulesFor } from '../rule-table.ts';
import { type GoodPattern, goodPatternsIn, toDetection } from '../tree-rule.ts';
import { promiseFrom } from './calls/callee.ts';
import { type OpenDetection, type ScriptFacts, settled } from './calls/reference.ts';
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

function runRules(file: ParsedFile): { detections: Detection[]; open: OpenDetection[] } {
  const detections: Detection[] = [];
  const open: OpenDetection[] = [];
  const rules = rulesFor(SCRIPT_RULES, 'javascript', isTestFile(file.path));
  for (const { name, hit } of rules.flatMap(({ name, check }) => Array.from(check(file), (hit) => ({ name, hit })))) {
    const given = hit.ifPromise && promiseFrom(file, hit.ifPromise);
    if (hit.ifPromise && !given) continue;
    const found = { detection: toDetection(name, hit, file.lines()), isDropped: hit.isDropped, isMinor: hit.isMinor };
    if (!given) detections.push(found.detection);
    else if ('waits' in given) detections.push(...settled(found, given));
    else open.push({ ...found, callee: given, isMinor: hit.isMinorIfImported });
  }
  return { detections, open };
}

export function analyseScript(file: ParsedFile): FileReport<ScriptFacts> {
  const { detections, open } = runRules(file);
  if (!file.isPasted) return { detections, facts: { open } };
  const shown = file.tree().root.findAny(['call_expression', 'new_expression', 'finally_clause', 'binary_expression']);
  return { detections, facts: { open }, goodPatterns: goodPatternsIn(shown, GOOD_PATTERNS, file.lines()) };
}
