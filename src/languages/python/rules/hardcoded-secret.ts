import { snakeCase } from '../../../core/strings.ts';
import { countBefore, type Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Hit, Rewrite, Rule } from '../rule.ts';
import { argument, calledName, labelOf, stringValue } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';

const ALWAYS_SECRET =
  /(^|_)(secret|password|passwd|pwd|passphrase|db_pass|(secret|signing|private|encryption|hmac|jwt)_key)$/;
/** These also name things that are no secret, such as a lexer's tokens, so the value must look random. */
const MAYBE_SECRET = /(^|_)(token|(api|access|auth|app|license|master|stripe)_?key)$/;
const PLACEHOLDER =
  /\s|^[$<{%/.*]|[{}]|:\/\/|\.\.\.|xxx|\*\*\*|your|example|dummy|fake|placeholder|redacted|^[A-Z]+(_[A-Z\d]+)+$/;
const URL_PASSWORD = /^\w[\w+]*:\/\/[^:/@\s]*:([^@/\s]+)@(?!localhost|127\.0\.0\.1|host\b)/;
const ASSIGNS_SECRET =
  /(secret|passw(or)?d|pwd|pass(phrase)?|token|key|authorization)["']?(: ?[\w[\] |]{1,30})? ?([=:,]|[=!]=) ?(\w+\((default=)?)?b?["']/gi;

const looksRandom = (value: string): boolean =>
  value.length >= 12 &&
  /[a-z]/i.test(value) &&
  (value.match(/\d+/g)?.length ?? 0) >= (value.length >= 20 ? 1 : 2) &&
  !/^[a-z_.:-]+\d*$/i.test(value);

function isSecret(label: string, value: string, isSetting: boolean): boolean {
  // Left as it is, a placeholder still signs tokens.
  if (isSetting && /(secret_key|jwt_secret)$/.test(label) && /^your[\w-]+$/.test(value)) return true;
  if (label === 'authorization')
    return looksRandom(value.replace(/^(Bearer|Basic|Token) /, '')) && !/[{<$]/.test(value);
  if (value.length < 6 || PLACEHOLDER.test(value)) return false;
  if (MAYBE_SECRET.test(label)) return looksRandom(value);
  if (!ALWAYS_SECRET.test(label)) return false;
  if (/[\d!@#]/.test(value)) return !/^\d+\/[a-z]+\b/.test(value);
  // Plain words are often the name of a field, a header or an event.
  return (
    isSetting &&
    !label.endsWith(snakeCase(value)) &&
    !snakeCase(value).endsWith(label) &&
    !/[./]|^[A-Z_]+$|^x-/i.test(value.replace(/^[a-z_]+$/, '0'))
  );
}

/** The name that a string is given: by assignment, as a keyword or default, as a dict value or as a fallback. */
function labelFor(node: Node): { label: string; isSetting: boolean } | undefined {
  const user = node.parent;
  const name = user?.children[0];
  if (!user || !name) return undefined;
  const call = user.is('argument_list') ? user.parent : user.is('keyword_argument') ? user.parent?.parent : undefined;
  if (call && /^(getenv|get)$/.test(calledName(call)) && name !== node)
    return { label: labelOf(call), isSetting: /env/.test(call.text) };
  if (call && /^(Field|SecretStr)$/.test(calledName(call)) && (name === node || name.text === 'default'))
    return labelFor(call);
  const isNamed = user.is(
    'assignment',
    'keyword_argument',
    'default_parameter',
    'typed_default_parameter',
    'pair',
    'comparison_operator',
  );
  return isNamed && name !== node
    ? { label: labelOf(name), isSetting: !user.is('pair', 'comparison_operator') }
    : undefined;
}

function fromEnvironment(node: Node, label: string): Rewrite {
  const value = `os.environ["${label.toUpperCase()}"]${/^b/i.test(node.text) ? '.encode()' : ''}`;
  const call = node.parent?.parent;
  const isFallback = call?.is('call') && /^os\.(getenv|environ\.get)\(/.test(call.text);
  return replace(call && isFallback ? call : node, value, 'Read it from the environment', 'import os');
}

/** A password that the environment overrides is a default for development. A signing key's default is not harmless. */
function isDevelopmentDefault(file: PythonFile, label: string, value: Node): boolean {
  const isDefault =
    value.parent?.is('argument_list') || file.enclosing(value).bases.some(({ text }) => text.endsWith('Settings'));
  return isDefault && !file.isPasted && /pass|pwd/.test(label);
}

/** A key that ships to every user, a value that was typed for a manual, or a plain word for a server on the same machine. */
function isStandIn(file: PythonFile, label: string, value: Node): boolean {
  if (file.isPasted) return false;
  if (MAYBE_SECRET.test(label) && /(^|_)public_/.test(label)) return true;
  if (/(^|_)(fake|dummy|demo|mock)_/.test(label) || /^["']password\d*["']$/.test(value.text)) return true;
  const call = value.parent?.is('keyword_argument') ? (value.parent.parent?.text ?? '') : '';
  if (call.includes('measurement_id') || /(^|\/)seed/.test(file.path)) return true;
  if (value.closest('if_statement')?.text.startsWith('if __name__') && value.parent?.is('pair')) return true;
  const isWord = /^["'][a-z]+["']$/.test(value.text);
  return /example|sample/.test(file.scopeOf(value).name) || (isWord && /localhost|127\.0\.0\.1|example\./.test(call));
}

function* namedSecrets(file: PythonFile): Generator<Hit> {
  // Most matches are keys and names, so the tree is asked only about values that could be secrets.
  for (const match of file.text.matchAll(ASSIGNS_SECRET)) {
    const quoteAt = match.index + match[0].length - 1;
    if (!/^["'](Bearer |Basic |Token )?[^\s"']{6,}["']/.test(file.text.slice(quoteAt, quoteAt + 4000))) continue;
    const scope = file.enclosing({ start: quoteAt, end: quoteAt });
    const strings = scope.node.find('string');
    const node = strings[countBefore(strings, quoteAt + 1) - 1];
    const named = node && quoteAt - node.start <= 1 ? labelFor(node) : undefined;
    if (!node || !named || scope.bases.some(({ text }) => text.endsWith('Enum'))) continue;
    if (!isSecret(named.label, stringValue(node) ?? '', named.isSetting)) continue;
    yield {
      at: node,
      issue: `The value of \`${named.label}\` is written in the source.`,
      severity:
        isDevelopmentDefault(file, named.label, node) || isStandIn(file, named.label, node)
          ? 'nice-to-have'
          : undefined,
      rewrite: fromEnvironment(node, named.label),
    };
  }
}

function* urlPasswords(file: PythonFile): Generator<Hit> {
  if (!/:\/\/[^:/@\s]{0,80}:[^@/\s]{1,200}@/.test(file.text)) return;
  for (const node of file.module.node.find('string')) {
    const password = URL_PASSWORD.exec(stringValue(node) ?? '')?.[1];
    if (!password || PLACEHOLDER.test(password) || /^(pass(word)?|secret|.{1,3})$/i.test(password)) continue;
    const isDefault = !file.isPasted && /env|config/i.test(node.closest('call')?.field('function')?.text ?? '');
    yield { at: node, issue: 'This URL has a password in it.', severity: isDefault ? 'nice-to-have' : undefined };
  }
}

export const hardcodedSecret: Rule = {
  name: 'hardcoded-secret',
  *check(file) {
    yield* namedSecrets(file);
    const signers = file.mayUse('jwt') || file.mayUse('hmac') ? file.callsNamed('encode', 'decode', 'new') : [];
    for (const call of signers.filter((call) => /(^|\.)jwt\.(en|de)code$|^hmac\.new$/.test(file.callee(call)))) {
      const key = argument(call, 'key', calledName(call) === 'new' ? 0 : 1);
      if (key && stringValue(key))
        yield {
          at: key,
          issue: 'The signing key is written in the source.',
          rewrite: fromEnvironment(key, 'signing_key'),
        };
    }
    yield* urlPasswords(file);
  },
};
