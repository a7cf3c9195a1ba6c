import { snakeCase } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { labelOf, lastName } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { calleeOf } from '../semantic/types.ts';

const GENERATORS = ['random', 'choice', 'choices', 'sample', 'randint', 'randrange', 'getrandbits', 'randbytes'];
const SECRET =
  /(^|_)(token|secret|password|passwd|passcode|otp|nonce|salt|pin|csrf|(api|secret|session|access|reset)_(key|id)|(verification|verify|reset|confirmation|auth|login|invite|activation|recovery|backup|sms|mfa|security|one_time)_codes?)(_|$)/;
/** Tokens of a language model or a lexer are not credentials. */
const HARMLESS =
  /delay|jitter|sleep|backoff|index|\bcount|_count|length|mock|fake|dummy|sample|next_token|mask|bucket|boundary|ttl|expir/;

/** These often need only to differ from each other. */
const ONLY_UNIQUE = /nonce|session_id|friendly|slug|short|request|lock|client/;

/** The names that say what the value is for: where it is put, or else the function that makes it. */
function purposesOf(file: PythonFile, call: Node): string[] {
  const target = call.closest('assignment', 'augmented_assignment', 'keyword_argument', 'pair')?.children[0];
  const scope = file.scopeOf(call);
  const label = target ? labelOf(target) : '';
  const isResult =
    call.closest('return_statement') ||
    (label !== '' && new RegExp(`return .*\\b${label.replace(/\W/g, '')}\\b`).test(scope.node.text));
  const copy =
    scope.isFunction && /^\w+$/.test(label)
      ? new RegExp(`\\b(\\w+) ?= ?${label}\\b`).exec(scope.node.text)?.[1]
      : undefined;
  return [label, snakeCase(copy ?? ''), isResult ? snakeCase(scope.name) : ''];
}

export const insecureRandomToken: Rule = {
  name: 'insecure-random-token',
  *check(file) {
    if (!file.mayUse('random')) return;
    for (const call of file.callsNamed(...GENERATORS)) {
      if (!/^random\.(Random\.)?\w+$/.test(calleeOf(file, call))) continue;
      const purposes = purposesOf(file, call);
      const purpose = purposes.find((name) => SECRET.test(name));
      const callee = call.field('function');
      if (!purpose || !callee || HARMLESS.test(`${purposes[0]} ${file.scopeOf(call).name}`)) continue;
      // One that is picked from a list was made elsewhere.
      if (/^[\w.]*choice\(\w*(keys|tokens)\)$/i.test(call.text)) continue;
      yield {
        at: call,
        severity:
          purposes.some((name) => SECRET.test(name) && ONLY_UNIQUE.test(name)) && !file.isPasted
            ? 'nice-to-have'
            : undefined,
        issue: `\`${purpose}\` comes from the \`random\` module, whose output can be predicted.`,
        rewrite: replace(
          callee,
          `secrets.SystemRandom().${lastName(calleeOf(file, call))}`,
          'Use the system’s random source',
          'import secrets',
        ),
      };
    }
  },
};
