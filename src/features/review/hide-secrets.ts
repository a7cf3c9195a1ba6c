import type { Finding } from '../../core/finding.ts';
import { readInScope, type Scope, skip } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { Lines, type Range } from '../../core/syntax/lines.ts';
import { SECRET_RULE } from './rule-names.ts';
import { secretFinder } from './secrets-check.ts';

/** A quotation may be cut short, so the start of a value is enough to know it by. */
const TELLING_START = 10;
const SHORTEST_VALUE = 4;
/** A finding quotes its own lines, and those around them that its fix touches. */
const NEARBY_LINES = 12;

function overlap(a: Range, b: Range): boolean {
  const startsBeforeEnd = (x: Range, y: Range): boolean =>
    x.line < y.endLine || (x.line === y.endLine && x.column < y.endColumn);
  return startsBeforeEnd(a, b) && startsBeforeEnd(b, a);
}

/** Python's rule and the scanner can see one secret. Python's stays, since it has a fix, unless only the other is critical. */
export function withoutRepeatedSecrets(findings: readonly Finding[]): Finding[] {
  const lastOnLine = new Map<number, Finding[]>();
  const rank = ({ rule, severity }: Finding): number => Number(rule === SECRET_RULE && severity !== 'critical');
  return findings
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((finding) => {
      if (finding.rule !== SECRET_RULE) return true;
      const earlier = lastOnLine.get(finding.line) ?? [];
      if (earlier.slice(0, 50).some((other) => overlap(other, finding))) return false;
      for (let line = finding.line; line <= finding.endLine; line++)
        lastOnLine.set(line, (lastOnLine.get(line) ?? []).slice(0, 50).concat(finding));
      return true;
    });
}

function hide(text: string, value: string): string {
  const start = value.slice(0, TELLING_START);
  let result = '';
  let copied = 0;
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, copied)) {
    result += `${text.slice(copied, at)}[REDACTED]`;
    copied = at + start.length;
    while (copied < text.length && text[copied] === value[copied - at]) copied++;
  }
  return result + text.slice(copied);
}

/** The secret text of each line. */
function valuesByLine(lines: Lines, secrets: readonly Range[]): Map<number, string[]> {
  const pieces = secrets.flatMap(({ line, column, endLine, endColumn }) =>
    lines.text
      .slice(lines.offset(line, column), lines.offset(endLine, endColumn))
      .split(/\r\n?|\n/)
      .map((text, index) => ({ line: line + index, value: text.trim().replace(/^[bru]?["']+|["']+$/g, '') })),
  );
  const telling = pieces.filter(({ value }) => value.length >= SHORTEST_VALUE);
  return new Map([...groupBy(telling, ({ line }) => line)].map(([line, all]) => [line, all.map(({ value }) => value)]));
}

function hideIn(finding: Finding, values: ReadonlyMap<number, string[]>): Finding {
  const { fix, ...rest } = finding;
  if (finding.rule === SECRET_RULE && !fix) return finding;
  const near = new Set<string>();
  for (const { line, endLine } of [finding, ...(fix?.edits ?? [])]) {
    for (let at = line - NEARBY_LINES; at <= endLine + NEARBY_LINES; at++)
      for (const value of values.get(at) ?? []) near.add(value);
  }
  const clean = (text: string): string => [...near].reduce(hide, text);
  // A fix with a mask in it would damage the file, so one that copies a secret is withdrawn.
  const keepsFix = fix?.edits.every(({ text }) => clean(text) === text);
  return {
    ...rest,
    issue: clean(finding.issue),
    example: clean(finding.example),
    ...(fix && keepsFix && { fix: { ...fix, description: clean(fix.description) } }),
  };
}

/** Takes a file's secrets out of the code that its findings quote. */
export async function hideSecrets(scope: Scope, findings: readonly Finding[]): Promise<Finding[]> {
  if (findings.length === 0) return [];
  const find = secretFinder(scope);
  const inFile = async ([path, found]: [string, Finding[]]): Promise<Finding[]> => {
    try {
      const file = readInScope(scope, path);
      const secrets = [...(await find(file)), ...found.filter(({ rule }) => rule === SECRET_RULE)];
      if (secrets.length === 0) return found;
      const values = valuesByLine(new Lines(file.text), secrets);
      return found.map((finding) => hideIn(finding, values));
    } catch (error) {
      skip(path, error);
      return found;
    }
  };
  return (await Promise.all([...groupBy(findings, ({ file }) => file ?? '')].map(inFile))).flat();
}
