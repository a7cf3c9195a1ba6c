import type { Secret } from '../secret.ts';
import { type Assignment, judge } from './judge.ts';
import { looksRandom } from './values.ts';

const NAME_END = String.raw`(?:secret|pass(?:w(?:or)?d|phrase)?|pwd|token|key(?:[_-](?:base|data))?|credentials?|auth(?:orization)?)(?:_?\d)?`;
const TYPE = String.raw`(?::[ \t]?[A-Za-z&][\w[\]| ]{1,30}(?<= )(?==)|: ?str(?==))?`;
const SEPARATOR = String.raw`(?:\\?["'\x60])?\]?${TYPE}[ \t]{0,40}(?::=|=>|=|:|>(?=[^<\s]{1,200}</))[ \t]{0,40}`;
const ASSIGNMENT = new RegExp(`(${NAME_END})(${SEPARATOR})`, 'gi');
const QUOTED = /[bru]?(\\?["'`])(?:(?:Bearer|Basic|Token) )?((?:[^\\\r\n]|\\.){0,2000}?)\1/dy;
const BARE = /()(?:(?:Bearer|Basic|Token) )?([^\s"'`<\\]{1,2000})/dy;
/** A call, an index, an attribute or an operator. */
const EXPRESSION = /^[\w$.:]+[([{]|^[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$][\w$]*)+!?[,;)]*$|^[=!&*|>:+-]/;
const LINE_START = /(?:^|[\r\n\ufeff])[ \t]*(?:export |ENV |- |# ?)?$/;
const LONGEST_NAME = 60;

/** A bare value ends at the punctuation of what surrounds it: a query, a connection string or a call. */
function trimBare(value: string): string {
  return /^[^&;,)}\]]*/.exec(value)?.[0].replace(/\.$/, '') ?? '';
}

function assignmentAt(
  text: string,
  head: RegExpExecArray,
  isCode: boolean,
): (Assignment & { start: number }) | undefined {
  const { 0: whole, 1: ending = '', 2: separator = '', index } = head;
  const valueAt = index + whole.length;
  QUOTED.lastIndex = valueAt;
  BARE.lastIndex = valueAt;
  const match = QUOTED.exec(text) ?? BARE.exec(text);
  const written = match?.[2] ?? '';
  if (!match || written.length < 6) return undefined;

  const before = text.slice(Math.max(index - LONGEST_NAME, 0), index);
  const stem = /(?<![\w.-])[\w.-]*$/.exec(before)?.[0] ?? '';
  const name = (stem + ending).replace(/^.*\.(?=.{5})|^-+/, '');
  const end = valueAt + match[0].length;
  const isOwnLine =
    LINE_START.test(before.slice(0, before.length - stem.length)) &&
    /^[ \t]*(?:[\r\n#]|$)/.test(text.slice(end, end + 40)) &&
    !/[,;]$/.test(match[0]);
  const isSetting = isOwnLine && (!isCode || (separator === '=' && /^[A-Z_]+$/.test(name)));
  const isQuoted = Boolean(match[1]);
  const value = isQuoted || isSetting ? written : trimBare(written);
  if (!isQuoted && EXPRESSION.test(written) && !(isSetting && separator === '=' && looksRandom(value)))
    return undefined;
  const start = match.indices?.[2]?.[0] ?? valueAt;
  return { name, value, isQuoted, isSetting, isField: !separator.includes('='), start };
}

/** Values that a name marks as secret, in code, `.env`, YAML, JSON, XML, headers and query strings. */
export function* assignedSecrets(text: string, isCode: boolean): Generator<Secret> {
  let covered = 0;
  for (const head of text.matchAll(ASSIGNMENT)) {
    const assignment = head.index < covered ? undefined : assignmentAt(text, head, isCode);
    const verdict = assignment && judge(assignment);
    if (!verdict) continue;
    covered = assignment.start + assignment.value.length;
    yield { ...verdict, name: assignment.name, start: assignment.start, end: covered };
  }
}
