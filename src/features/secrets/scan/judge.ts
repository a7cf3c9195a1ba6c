import { snakeCase } from '../../../core/strings.ts';
import type { Secret, SecretSeverity } from '../secret.ts';
import { isMadeUp, isPlaceholder, looksRandom } from './values.ts';
import { vocabulary } from './vocabulary.ts';

export interface Assignment {
  name: string;
  value: string;
  isQuoted: boolean;
  /** It is a line of its own in a `.env`, YAML or INI file, where a bare word is text. */
  isSetting: boolean;
  /** It is written with a colon, as labels and translations are. */
  isField: boolean;
}

type Verdict = Pick<Secret, 'type' | 'severity'>;

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** In a call, `password=new_password2` passes a variable on. */
const PASSES_VARIABLE = /^\w*(pass|pwd|secret)[a-z_]*\d$/i;

/** Plain words are often the name of a field, a label or an event. */
function areWordsSecret({ name, value, isQuoted, isSetting, isField }: Assignment): boolean {
  if (isSetting && /^[A-Z_]+$|phrase$/.test(name)) return true;
  const isLabel = snakeCase(value).includes(snakeCase(name).split('_').at(-1) ?? '');
  return /^[a-z][a-z-]{7,}$/.test(value) && !isLabel && (isSetting || (isQuoted && !isField));
}

/** A member of an enum that holds an id or a product's name, as in `OnePassword = "1Password"`. */
function namesProduct({ name, value }: Assignment): boolean {
  return /^([A-Z][a-z]+){2}$/.test(name) && (UUID.test(value) || /^\w?Password$/.test(value));
}

function passwordSeverity(assignment: Assignment): SecretSeverity | undefined {
  const { value, isQuoted, isSetting, isField } = assignment;
  const surely = isMadeUp(value) ? 'medium' : 'high';
  if (value.length < 6 || /^[\d.]{0,7}$|^\D*[^ -~]\D*$/.test(value)) return undefined;
  const isMixed = !value.includes(' ') && /[a-z]/i.test(value) && /\d|[!@#$%^&*]./.test(value);
  if (!value.includes(' ') && looksRandom(value)) return surely;
  if (!isMixed) return areWordsSecret(assignment) ? 'medium' : undefined;
  if (isQuoted || isSetting) return /^[a-z_-]+\d*$/i.test(value) ? 'medium' : surely;
  return isField || PASSES_VARIABLE.test(value) ? undefined : 'medium';
}

function judgeKey(name: string, value: string): Verdict | undefined {
  const isKey = name.endsWith('key');
  const isRandom = value.length >= 16 && /^[\w+/=.:~|-]+$/.test(value) && looksRandom(value);
  const isHex = /^(?:[a-z]{2,8}[_-]){0,2}(?=.*\d)(?=.*[a-f])[\da-f]{16,}$/.test(value);
  if (!(isRandom || isHex) || (UUID.test(value) && !/(key|(auth|api)_token)$/.test(name)) || value.startsWith('pk_'))
    return undefined;
  if (name.endsWith('secret_access_key') && value.length === 40)
    return { type: 'aws-secret-access-key', severity: 'critical' };
  return { type: isKey ? 'api-key' : 'token', severity: isMadeUp(value) ? 'medium' : 'high' };
}

/** Whether a name and its value make a secret, and how surely. */
export function judge(assignment: Assignment): Verdict | undefined {
  const { passwordNames, keyNames, harmlessNames, referenceNames, harmlessValues } = vocabulary();
  // Many programs write the name as one word, as in PGPASSWORD.
  const name = snakeCase(assignment.name).replace(/(?<=[a-z])(password|passwd)$/, '_$1');
  const isPassword = passwordNames.test(name);
  if ((!isPassword && !keyNames.test(name)) || harmlessNames.test(name)) return undefined;
  if (referenceNames.test(name) || harmlessValues.test(assignment.value)) return undefined;
  if (assignment.value.includes('://') || isPlaceholder(assignment.value)) return undefined;
  if (!isPassword) return judgeKey(name, assignment.value);
  const severity = namesProduct(assignment) ? undefined : passwordSeverity(assignment);
  return severity && { type: name.includes('secret') ? 'secret' : 'password', severity };
}
