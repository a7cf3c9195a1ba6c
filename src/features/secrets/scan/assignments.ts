import type { Secret } from '../secret.ts';
import { type Assignment, judge } from './judge.ts';

const NAME_END = String.raw`(?:secret|pass(?:w(?:or)?d|phrase)?|pwd|token|key(?:[_-](?:base|data))?|credentials?|auth(?:orization)?)(?:_?\d)?`;
const TYPE = String.raw`(?:\??:[ \t]?[A-Za-z&][\w[\]|?.'<> ]{1,40}(?<= )(?==)|: ?str(?==)| (?:string|\[\]byte|As String)(?= ?=)|\[\d{0,4}\](?= ?=))?`;
const OR_ELSE = String.raw`\s{0,40}(?:\|\||\?\?|\?:| or )\s{0,60}(?=["'\x60])`;
const SEPARATOR = String.raw`(?:\\?["'\x60])?(?:[\])]?${OR_ELSE}|\]?${TYPE}[ \t]{0,40}(?::=|=>|=|:|>(?=[^<\s]{1,200}</))[ \t]{0,40})`;
/** What may stand between a name and its quoted value: a formatter's line break, a wrapper, or a lookup that can fail. */
const LEAD = new RegExp(
  [
    String.raw`(?:[(\\]?\r?\n[ \t]{1,60})?`,
    String.raw`(?:(?:Secret(?:Str|Bytes|String)?(?:::(?:new|from))?|\[\]byte|Buffer\.from|String::from|Some|Field)\(\s{0,60}(?:default=)?`,
    String.raw`|[\w.]{0,20}(?:[gG]etenv|environ\.get|env|ENV\.fetch)\(["'][\w.]{1,60}["'],\s{0,60}(?:default=)?`,
    String.raw`|[\w$.?]{1,80}(?:[([]["'][\w.]{1,60}["'][)\]])?${OR_ELSE})?`,
    // On a later line, a quoted word before a colon is the next key.
    String.raw`(?=[bru]?["'\x60])(?!.[^"'\n]{0,200}["']:)|[>|]-?\r?\n[ \t]{1,60}(?=\S{6,500}(?:\r?\n|$))`,
  ].join(''),
  'y',
);
const ASSIGNMENT = new RegExp(`(${NAME_END})(${SEPARATOR})`, 'gi');
const QUOTED = /[bru]?(\\?["'`])(?:(?:Bearer|Basic|Token) )?((?:[^\\\r\n]|\\.){0,2000}?)\1/dy;
const BARE = /()(?:(?:Bearer|Basic|Token) )?([^\s"'`<\\]{1,2000})/dy;
/** A call, an index, an attribute or an operator. */
const EXPRESSION = /^[\w$.:>?-]+[([{]|^[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$][\w$]*)+!?[,;)]*$|^[=!&*|>:+-]/;
/** In `split("secret=")[1]`, the quote after the name closes a string. */
const CLOSES_STRING = /^(\)[.[,;) ]|, | ?\+ )/;
const LINE_START = /(?:^|[\r\n\ufeff])[ \t]*(?:export |ENV |- |# ?)?$/;
const LONGEST_NAME = 60;
const LONGEST_BARE = 200;

/** In `NAME=value` on a line of its own, little is code: only a call, an index or a dotted name without digits. */
function isExpression(written: string, isVariable: boolean, isCode: boolean): boolean {
  // In code, no letter follows a closing bracket.
  if (!isCode && /^[\w!@#%^*-]+[([{][\w!@#%^*-]*[)\]}][A-Za-z\d!@#]/.test(written)) return false;
  return isVariable ? /^[\w.]+[([].*[)\]]$|^[a-z_]+(?:\.[A-Za-z_]+)+$/.test(written) : EXPRESSION.test(written);
}

/** A bare value ends at the punctuation of what surrounds it: a query, a connection string or a call. */
function trimBare(value: string): string {
  return /^(?:[([{][^&;,)}\]]*[)}\]]|[^&;,)}\]])*/.exec(value)?.[0].replace(/\.$/, '') ?? '';
}

function assignmentAt(
  text: string,
  head: RegExpExecArray,
  isCode: boolean,
): (Assignment & { start: number; isText: boolean }) | undefined {
  const { 0: whole, 1: ending = '', 2: separator = '', index } = head;
  LEAD.lastIndex = index + whole.length;
  const valueAt = LEAD.test(text) ? LEAD.lastIndex : index + whole.length;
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
  const isVariable = isSetting && /^[A-Z_]+=$/.test(name + separator);
  const start = match.indices?.[2]?.[0] ?? valueAt;
  const isText = isQuoted ? !CLOSES_STRING.test(written) : !isExpression(written.slice(0, 200), isVariable, isCode);
  return { isText, name, value, isQuoted, isSetting, isField: !separator.includes('='), start };
}

/** Values that a name marks as secret, in code, `.env`, YAML, JSON, XML, headers and query strings. */
export function* assignedSecrets(text: string, isCode: boolean): Generator<Secret> {
  let covered = 0;
  for (const head of text.matchAll(ASSIGNMENT)) {
    const assignment = head.index < covered ? undefined : assignmentAt(text, head, isCode);
    if (!assignment) continue;
    const { name, value, start, isQuoted } = assignment;
    const verdict = assignment.isText ? judge(assignment) : undefined;
    // A long bare value is judged once, and not again from each name inside it.
    if (verdict || (!isQuoted && value.length > LONGEST_BARE)) covered = start + value.length;
    if (verdict) yield { ...verdict, name, start, end: covered };
  }
}
