import { SEVERITIES, type Severity } from '../../../core/finding.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import { quote, replace } from '../rewrites.ts';
import type { Rewrite, Rule } from '../rule.ts';
import { isInertType } from '../semantic/annotations.ts';
import {
  allArguments,
  COMPREHENSIONS,
  calledName,
  positional,
  receiver,
  stringValue,
} from '../semantic/expressions.ts';
import { isClientInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { isFromCaller, originsOf } from '../semantic/flow.ts';
import { isChecked } from '../semantic/guards.ts';
import { isMigration } from '../semantic/models.ts';
import { type Hole, type Template, templateOf } from '../semantic/templates.ts';

const SINKS = [
  ...['execute', 'executemany', 'executescript', 'exec_driver_sql', 'text', 'raw', 'RawSQL', 'query', 'query_raw'],
  ...['fetch', 'fetchrow', 'fetchval', 'fetch_one', 'fetch_all', 'read_sql', 'read_sql_query', 'execute_sql'],
];
const SQL =
  /\b(select\s[\s\S]*\bfrom|insert\s+(or \w+ )?into|update\s+\S+\s+set|delete\s+from|(drop|alter|create|truncate)\s+table|where|order by)\s/i;
const VALUE_POSITION =
  /([=<>]|\b(like|in|values|limit|offset|order by|between))\s*\(?\s*('[^']*|"%?)?$|\bvalues\s*\([^)]*$/i;

const isQuoted = ({ before }: Hole): boolean => before.split("'").length % 2 === 0;

/** `", ".join(row)` over a dict that is written out, whose keys are the program's own. */
function joinsLiteralKeys(file: PythonFile, value: Node): boolean {
  const [items] = calledName(value) === 'join' ? allArguments(value) : [];
  const source = items?.is(...COMPREHENSIONS) ? items.children[1]?.field('right') : items;
  const table = source && file.valueOf((calledName(source) === 'keys' && receiver(source)) || source);
  return (
    table?.is('dictionary') === true && table.children.every((pair) => stringValue(pair.field('key')) !== undefined)
  );
}

function isHarmless(file: PythonFile, hole: Hole): boolean {
  const value = file.valueOf(hole.value);
  return joinsLiteralKeys(file, value) || (isQuoted(hole) && value.text.endsWith(`.replace("'", "''")`));
}

function severityOf(file: PythonFile, hole: Hole, call: Node): Severity | undefined {
  if (isHarmless(file, hole)) return undefined;
  const origins = originsOf(file, hole.value).filter(
    (origin) => !isInertType(file, origin.binding?.annotation) && !isChecked(file, origin, call),
  );
  if (origins.some(({ binding, node }) => isClientInput(file, binding) || node.text.startsWith('input(')))
    return 'critical';
  if (/\.\w*(limit|offset|size)\b/.test(hole.value.text)) return undefined;
  if (origins.some((origin) => isFromCaller(origin))) return severityFromCaller(file, hole, call);
  const isField = origins.some(({ node }) => node.text === 'self') && !/(\.[A-Z_]+|uuid)$/.test(hole.value.text);
  return isQuoted(hole) && isField ? 'important' : undefined;
}

function severityFromCaller(file: PythonFile, hole: Hole, call: Node): Severity {
  const isValue = isQuoted(hole) || VALUE_POSITION.test(hole.before);
  // A private helper is handed pieces of SQL that its own module has built.
  const isPiece = !file.isPasted && !isQuoted(hole) && file.scopeOf(call).name.startsWith('_');
  if (isValue && !isPiece) return 'critical';
  // In a project, a table or a column that no request names comes from the program itself.
  if (!file.isPasted) return 'nice-to-have';
  // So it does in a private helper, a migration or a builder of fragments.
  const { name, node } = file.scopeOf(call);
  const isFragment = calledName(call) === 'text' && !node.text.includes('.exec');
  return name.startsWith('_') || isMigration(file) || isFragment ? 'nice-to-have' : 'important';
}

/** Placeholders differ by driver, so there is a rewrite only where the driver is known. */
function parameterise(file: PythonFile, call: Node, query: Node, { text, holes }: Template): Rewrite | undefined {
  const placeholder = /\bsqlite3\b/.test(file.text) ? '?' : /\b(psycopg2?|pymysql)\b/.test(file.text) && '%s';
  const fixed = text.replace(/(?<=[=<>(,] ?)('…'|…(?!\S))/g, placeholder || '');
  const isPlain = calledName(call) === 'execute' && allArguments(call).length === 1 && !query.is('identifier');
  if (!placeholder || !isPlain || /[…"\n]/.test(fixed)) return undefined;
  const values = holes.map(({ value }) => value.text).join(', ');
  return replace(query, `"${fixed}", (${values}${holes.length === 1 ? ',' : ''})`, 'Pass the values as parameters');
}

export const sqlStringInterpolation: Rule = {
  name: 'sql-string-interpolation',
  *check(file) {
    for (const call of file.callsNamed(...SINKS)) {
      const [query] = positional(call);
      const template = query && templateOf(file, query);
      if (!query || !template || /^…*$|^pragma/i.test(template.text)) continue;
      if (!SQL.test(template.text) && !/^sql(alchemy|model)\..*text$/.test(file.callee(call))) continue;
      const risks = template.holes.map((hole) => ({ hole, severity: severityOf(file, hole, call) }));
      const [worst] = SEVERITIES.flatMap((level) => risks.filter(({ severity }) => severity === level));
      if (!worst) continue;
      const issue = `${quote(worst.hole.value)} is formatted into SQL, so its text can change the statement.`;
      yield {
        at: worst.hole.site,
        issue,
        severity: worst.severity,
        rewrite: parameterise(file, call, query, template),
      };
    }
  },
};
