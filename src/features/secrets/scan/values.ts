import { snakeCase } from '../../../core/strings.ts';
import { vocabulary } from './vocabulary.ts';

/** A template, a variable, a path, an elision, a mask or a rate. */
const STANDS_IN =
  /^[$%@<[{(/~\\]|^(\.{1,2}|#)\/|\$[{(]|\{\{|\{[A-Za-z_.]*\d*\}|%\(|%s|<[\w -]+>|\.\.\.|…|\*{3}|•|\[REDACTED\]|^\d+\/\d*[smhd]\b/;
/** Only the symbols at the start of `$ecr3t!` or `@dm1n#9` are those of a template. */
const SYMBOL_LED_PASSWORD = /^[$%@](?=.*[a-z])(?=.*\d)\w+[!#&*^@][\w!#&*^@$%]*$/i;
/** A bracket that closes early, or never, opens no list and no template. */
const BRACKET_LED_PASSWORD = /^[[({](?=.*[a-z])(?=.*\d)[A-Za-z\d]+(?:[\])}][A-Za-z\d!#@]+)?$/;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z\d]+)+$/;

function kindOf(character: string): string {
  if (character >= 'a' && character <= 'z') return 'lower';
  if (character >= 'A' && character <= 'Z') return 'upper';
  return character >= '0' && character <= '9' ? 'digit' : '';
}

/** Generated text keeps changing between digits and letter cases, which names and words seldom do. */
export function looksRandom(value: string): boolean {
  if (value.length < 12 || new Set(value).size < 7) return false;
  const kinds = [...value].map(kindOf).filter(Boolean);
  // A capital before small letters is how words start.
  const changes = kinds.filter(
    (kind, index) => index > 0 && kind !== kinds[index - 1] && !(kind === 'lower' && kinds[index - 1] === 'upper'),
  ).length;
  const numbers = value.match(/\d+/g)?.length ?? 0;
  const hasLongWords = (value.match(/[A-Z]?[a-z]{4,}/g) ?? []).join('').length > value.length * 0.6;
  if (hasLongWords && numbers < 3) return false;
  return changes / kinds.length >= (numbers >= 2 ? 0.15 : 0.25);
}

/** A token of the right shape that was typed for a manual. */
export function isPlaceholderToken(token: string): boolean {
  // A real Slack webhook names its team and its channel in nine characters or more.
  const isShortWebhook = /hooks\.slack\.com\/services\/(?!T\w{8,}\/B\w{8,}\/\w{20})/.test(token);
  return isShortWebhook || /x{6}|X{6}|0{12}|EXAMPLE|[Ee]xample|your[_-]|YOUR[_-]/.test(token);
}

export function isPlaceholder(value: string): boolean {
  // Base64 can start as a path does.
  if (value.startsWith('/') && /^[A-Za-z\d+/]{24,}=*$/.test(value) && value.split('/').length < 4)
    return !looksRandom(value);
  const isPassword = SYMBOL_LED_PASSWORD.test(value) || BRACKET_LED_PASSWORD.test(value);
  if ((STANDS_IN.test(value) && !isPassword) || VARIABLE_NAME.test(value)) return true;
  // A short word can turn up by chance in a long random value.
  if (value.length >= 20 && looksRandom(value)) return isPlaceholderToken(value);
  const { placeholderParts, placeholderWords } = vocabulary();
  const words = snakeCase(value).replace(/^my_?/, '').split('_').filter(Boolean);
  return (
    placeholderParts.test(value) ||
    new Set(value).size < 3 ||
    words.every((word) => placeholderWords.has(word.replace(/^(pass\w*)\d$/, '$1')))
  );
}

/** What people make up for a test: a run along the alphabet or the digits, a repeat, or a word that says so. */
export function isMadeUp(value: string): boolean {
  const body = value.slice(0, 300).replace(/^[sr]k_test_/, '');
  return /abcdef|12345|qwerty|(?:^|[_-])test|fake|dummy|mock|sample|deadbeef|(.{1,8})\1{3}/i.test(body);
}
