import type { Secret, SecretSeverity } from '../secret.ts';
import { isPlaceholder, looksRandom, snakeCase } from './values.ts';
import { vocabulary } from './vocabulary.ts';

const NAME_END = String.raw`(?:secret|pass(?:w(?:or)?d|phrase)?|pwd|token|key(?:[_-](?:base|data))?|credentials?|auth(?:orization)?)(?:_?\d)?`;
const TYPE = String.raw`(?::[ \t]?[A-Za-z&][\w[\]| ]{1,30}(?==))?`;
const SEPARATOR = String.raw`(?:\\?["'\x60])?\]?${TYPE}[ \t]{0,40}(?::=|=>|=|:|>(?=[^<\s]{1,200}</))[ \t]{0,40}`;
const ASSIGNMENT = new RegExp(`(${NAME_END})(${SEPARATOR})`, 'gi');
const QUOTED = /[bru]?(\\?["'`])(?:(?:Bearer|Basic|Token) )?([^\r\n]{0,2000}?)\1/dy;
const BARE = /()(?:(?:Bearer|Basic|Token) )?([^\s"'`<\\]{1,2000})/dy;
/** A call, an index, an attribute or an operator. */
const EXPRESSION = /^[\w$.:]+[([{]|^[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$][\w$]*)+!?$|^[=!&*|>:+-]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const LONGEST_NAME = 60;

interface Assignment {
  name: string;
  value: string;
  isQuoted: boolean;
  /** It is a line of its own in a `.env`, YAML or INI file, where a bare word is text. */
  isSetting: boolean;
  /** As in an object of labels or translations. */
  isField: boolean;
}

function judgePassword({ name, value, isQuoted, isSetting, isField }: Assignment): SecretSeverity | undefined {
  if (value.length < 6 || /^[\d.]+$/.test(value) || /[^ -~]/.test(value)) return undefined;
  if (value.includes(' ')) return isSetting && /^[A-Z_]+$|phrase$/.test(name) ? 'medium' : undefined;
  if (looksRandom(value)) return 'high';
  const isStrong = /[a-z]/i.test(value) && /\d|[!@#$%^&*]./.test(value);
  if (!isQuoted && !isSetting)
    return isStrong && !isField && !/^[a-z_]+\d?$/i.test(value.slice(0, -1)) ? 'medium' : undefined;
  if (isStrong) return /^[a-z_-]+\d{0,3}$/i.test(value) ? 'medium' : 'high';
  // Plain words are often the name of a field, a label or an event.
  const isLabel = snakeCase(value).includes(snakeCase(name).split('_').at(-1) ?? '') && !/^[A-Z_]+$/.test(name);
  const isWords = /^[a-z][a-z-]{7,}$/.test(value) || (isSetting && /^[A-Z_]+$/.test(name));
  return isWords && !isLabel && (isSetting || !isField) ? 'medium' : undefined;
}

function judge(assignment: Assignment): Pick<Secret, 'type' | 'severity'> | undefined {
  const { passwordNames, keyNames, harmlessNames } = vocabulary();
  const { value, isQuoted } = assignment;
  // Many programs write the name as one word, as in PGPASSWORD.
  const name = snakeCase(assignment.name).replace(/(?<=[a-z])(password|passwd)$/, '_$1');
  const isPassword = passwordNames.test(name);
  if ((!isPassword && !keyNames.test(name)) || harmlessNames.test(name)) return undefined;
  if (value.includes('://') || (!isQuoted && EXPRESSION.test(value)) || isPlaceholder(value)) return undefined;
  if (name.endsWith('secret_access_key') && value.length === 40 && looksRandom(value))
    return { type: 'aws-secret-access-key', severity: 'critical' };
  if (isPassword) {
    const severity = judgePassword(assignment);
    return severity && { type: name.includes('secret') ? 'secret' : 'password', severity };
  }
  const isKey = name.endsWith('key');
  const isRandom = value.length >= 16 && /^[\w+/=.:~|-]+$/.test(value) && looksRandom(value);
  if (!isRandom || (UUID.test(value) && !isKey) || value.startsWith('pk_')) return undefined;
  return { type: isKey ? 'api-key' : 'token', severity: 'high' };
}

/** A bare value ends at the punctuation of what surrounds it: a query, a connection string or a call. */
function trimBare(value: string, isSetting: boolean): string {
  return isSetting ? value.replace(/[,;]$/, '') : (value.split(/[&;,)}\]]/)[0] ?? '').replace(/\.$/, '');
}

/** Values that a name marks as secret, in code, `.env`, YAML, JSON, XML, headers and query strings. */
export function* assignedSecrets(text: string, isCode: boolean): Generator<Secret> {
  for (const { 0: whole, 1: ending = '', 2: separator = '', index } of text.matchAll(ASSIGNMENT)) {
    const valueAt = index + whole.length;
    QUOTED.lastIndex = BARE.lastIndex = valueAt;
    const match = QUOTED.exec(text) ?? BARE.exec(text);
    if (!match?.[2] || match[2].length < 6) continue;

    const before = text.slice(Math.max(index - LONGEST_NAME, 0), index);
    const stem = /[\w.-]*$/.exec(before)?.[0] ?? '';
    const name = (stem + ending).replace(/^.*\.(?=.{5})|^-+/, '');
    const lead = before.slice(0, before.length - stem.length);
    const after = text.slice(valueAt + match[0].length, valueAt + match[0].length + 40);
    const isOwnLine =
      /(?:^|[\r\n\ufeff])[ \t]*(?:export |ENV |- |# ?)?$/.test(lead) && /^[ \t]*(?:[\r\n#]|$)/.test(after);
    const isQuoted = Boolean(match[1]);
    const isSetting =
      isOwnLine && !/[,;]$/.test(match[0]) && (!isCode || (separator === '=' && /^[A-Z_]+$/.test(name)));
    const value = isQuoted ? match[2] : trimBare(match[2], isSetting);
    if (!isQuoted && EXPRESSION.test(match[2].replace(/[,;)]+$/, '')) && !looksRandom(value)) continue;

    const verdict = judge({ name, value, isQuoted, isSetting, isField: !separator.includes('=') });
    const start = match.indices?.[2]?.[0] ?? valueAt;
    if (verdict) yield { ...verdict, name, start, end: start + value.length };
  }
}
