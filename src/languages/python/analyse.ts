import { uniqBy } from 'es-toolkit';
import type { Lines } from '../../core/syntax/lines.ts';
import type { ParsedFile } from '../language.ts';
import { worded } from '../messages.ts';
import { isTestFile } from '../paths.ts';
import type { Detection, FileReport } from '../reviewer.ts';
import { rulesFor } from '../rule-table.ts';
import { answered, type OpenDetection, type PythonFacts } from './calls/facts.ts';
import { answerLocally, definitionsOf } from './calls/local.ts';
import { goodPatternsOf } from './good-patterns.ts';
import { REFINEMENTS } from './refinements/index.ts';
import { MISSING_REWRITES } from './refinements/missing-rewrites.ts';
import { fixWithImports } from './rewrites.ts';
import { type RuffDetection, ruffDetections } from './ruff/detections.ts';
import { RULES } from './rules/index.ts';
import { keepsBehaviour } from './safe-fixes.ts';
import { routesOf } from './semantic/fastapi.ts';
import { PythonFile } from './semantic/file.ts';
import type { PythonSettings } from './settings.ts';
import { suppressor } from './suppressions.ts';

const FASTAPI = /(from|import) fastapi\b|\b(FastAPI|APIRouter|Depends)\(|\bHTTPException\(\s*status_code/;

/** One finding of a rule on a line is enough. */
const keyOf = ({ rule, line }: Detection): string => `${rule} ${line}`;

function refine(
  file: PythonFile,
  lines: Lines,
  settings: PythonSettings,
  { code, ...detection }: RuffDetection,
): Detection[] {
  const { line, column, endLine, endColumn } = detection;
  const at = { start: lines.offset(line, column), end: lines.offset(endLine, endColumn) };
  const verdicts = REFINEMENTS.filter(({ codes }) => codes.includes(code)).map(({ judge }) => judge(file, at));
  const verdict = verdicts.includes('drop') ? 'drop' : (verdicts.find((found) => found !== 'keep') ?? 'keep');
  if (verdict === 'drop') return [];
  const rewrite = detection.fix ? undefined : MISSING_REWRITES[code]?.(file, at);
  const linted = detection.fix && {
    ...detection.fix,
    safe: keepsBehaviour(code, detection.fix, lines, { file, at, settings }),
  };
  const fix = rewrite ? fixWithImports(file, lines, rewrite) : linted;
  const issue = worded(code, detection.issue, lines.text.slice(at.start, at.end));
  return [{ ...detection, issue, fix, severity: verdict === 'keep' ? detection.severity : verdict }];
}

function runOwnRules(
  file: PythonFile,
  lines: Lines,
  isSuppressed: (detection: Detection) => boolean,
): { certain: Detection[]; open: OpenDetection[] } {
  const certain: Detection[] = [];
  const open: OpenDetection[] = [];
  const hits = rulesFor(RULES, 'python', isTestFile(file.path)).flatMap(({ name, check }) =>
    Array.from(check(file), (hit) => ({ ...hit, rule: name })),
  );
  for (const { rule, at, issue, severity, advice, rewrite, when } of hits) {
    const { result, isOpen } = answerLocally(file, when);
    if (!result && !isOpen) continue;
    const fix = rewrite && fixWithImports(file, lines, rewrite);
    const detection = { rule, issue, severity, advice, fix, ...lines.range(at.start, at.end) };
    if (isSuppressed(detection)) continue;
    // Pasted code may have no project around it, so it gets the best answer there is now.
    if (when && isOpen && !(file.isPasted && result)) open.push({ detection, question: when });
    else certain.push(...answered(detection, result));
  }
  return { certain: uniqBy(certain, keyOf), open };
}

export function analysePython(parsed: ParsedFile, settings: PythonSettings): FileReport<PythonFacts> {
  const { text, isPasted } = parsed;
  const lines = parsed.lines();
  const file = new PythonFile(parsed);
  const isSuppressed = suppressor(lines, settings.ignore);
  const linted = ruffDetections({ ...parsed, settings }, lines).filter(
    (detection) => !isSuppressed(detection, detection.code),
  );
  const context = FASTAPI.test(text) || (isPasted && routesOf(file).length > 0) ? 'fastapi' : 'general';
  if (settings.role === 'stub' || linted.some(({ rule }) => rule === 'syntax-error')) {
    return { detections: linted.map(({ code: _code, ...detection }) => detection), goodPatterns: [], context };
  }

  // Where Ruff and an own rule see the same mistake, the own rule says more and has a rewrite.
  const { certain, open } = runOwnRules(file, lines, isSuppressed);
  const settled = new Set(certain.map(keyOf));
  const refined = linted.flatMap((detection) =>
    settled.has(keyOf(detection)) ? [] : refine(file, lines, settings, detection),
  );
  const linterKeys = new Set([...refined, ...certain].map(keyOf));
  return {
    detections: [
      ...uniqBy(refined, (found) => (found.rule === 'invalid-exception' ? keyOf(found) : found)),
      ...certain,
    ],
    goodPatterns: isPasted ? goodPatternsOf(file, lines) : [],
    context,
    facts: {
      // Hardly any question leads into a test.
      definitions: parsed.isParsed() && !isTestFile(file.path) ? definitionsOf(file) : undefined,
      open: open.filter(({ detection }) => !linterKeys.has(keyOf(detection))),
    },
  };
}
