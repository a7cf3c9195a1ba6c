import { lazy } from '../../core/async.ts';
import type { Finding } from '../../core/finding.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { isDevelopmentFile, isScriptFile, isTestData, isTestFile } from '../../languages/index.ts';
import type { Detection } from '../../languages/reviewer.ts';
import { type RuleEntry, ruleTable } from '../../languages/rule-table.ts';
import { builtInTopic, practiceUri } from '../practices/built-in.ts';
import { exampleNamed } from '../practices/topic.ts';
import { rewriteOf } from './rewrite.ts';
import { SECRET_RULE, SECRETS_TABLE } from './rule-names.ts';

/** Past this, a rewrite is no longer an example that anyone would read. */
const LONGEST_EXAMPLE = 1500;

/** Frameworks and clients that do the same job in different words. */
const RIVALS = [
  /\b(fastapi|flask|django|aiohttp|tornado)\b/g,
  /\b(sqlalchemy|django|peewee|tortoise|pymongo|sqlite3|psycopg|asyncpg)/g,
];

/** Whether an example is written for one library, and the code for a rival. */
function isForeign(example: string, code: string): boolean {
  return RIVALS.some((libraries) => {
    const shown: string[] = example.match(libraries) ?? [];
    if (shown.length === 0) return false;
    let usesAny = false;
    for (const [used] of code.matchAll(libraries)) {
      if (shown.includes(used)) return false;
      usesAny = true;
    }
    return usesAny;
  });
}

function exampleFor(detection: Detection, entry: RuleEntry, lines: () => Lines): string {
  const { fix, line, endLine } = detection;
  const isShort = fix && lines().start(endLine + 1) - lines().start(line) < LONGEST_EXAMPLE;
  const rewritten = isShort ? rewriteOf(detection, lines()).after : undefined;
  if (rewritten?.trim() && rewritten.length < LONGEST_EXAMPLE) return rewritten;
  const example = entry.example?.trimEnd() ?? exampleNamed(builtInTopic(entry.practice), 'good') ?? '';
  return detection.advice || isForeign(example, lines().text) ? '' : example;
}

function isHarmlessIn(file: string, table: string, { rule, severity }: Detection, entry: RuleEntry): boolean {
  if (rule !== SECRET_RULE) return entry.mildInScripts && isScriptFile(file);
  // A provider's token works from any file. A made-up password works only where it was made up.
  const isMadeUp =
    table !== SECRETS_TABLE || (severity ?? entry.severity) !== 'critical' || /localhost\.\w+$/.test(file);
  return isMadeUp && isDevelopmentFile(file);
}

/** Completes a file's detections with what the rule table and the guide say of each rule. */
export function toFindings(
  table: string,
  file: string,
  detections: readonly Detection[],
  text: () => string,
): Finding[] {
  const lines = lazy(() => new Lines(text()));
  const [isTest, isData] = [isTestFile(file), isTestData(file)];
  return detections.flatMap((detection) => {
    const { rule, issue, line, column, endLine, endColumn, fix } = detection;
    const entry = ruleTable(table).get(rule);
    if (!entry) throw new Error(`The rule ${rule} is missing from data/checks/${table}.yaml`);
    const isMild = isHarmlessIn(file, table, detection, entry);
    const severity = (isTest && entry.inTests) || (isMild && 'nice-to-have') || detection.severity || entry.severity;
    if (severity === 'off') return [];
    return {
      rule,
      severity: isData && table !== SECRETS_TABLE ? 'nice-to-have' : severity,
      issue,
      recommendation: detection.advice ?? entry.recommendation.trim(),
      example: exampleFor(detection, entry, lines),
      line,
      column,
      endLine,
      endColumn,
      file,
      practice: practiceUri(entry.practice),
      ...(fix && { fix }),
    };
  });
}
