import { snakeCase } from '../../../core/strings.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { positional } from '../semantic/expressions.ts';
import type { Scope } from '../semantic/scope.ts';

const FAST_HASHES = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512', 'sha3_256', 'blake2b'];
/** Beside a slow hash, the fast one is kept for passwords that were stored earlier. */
const HAS_SUCCESSOR = /pbkdf2|argon2|scrypt/i;
/** A hash that goes to another service is made as that service demands. */
const SENDS_IT = /\b(_?api_\w+|(requests|httpx|client|session)\.(post|request)|urlopen|self\.load)\(/;

/** Outside any function, a key is derived from a setting. */
const isNotStored = ({ parent, node }: Scope): boolean => !parent || SENDS_IT.test(node.text);

export const weakPasswordHash: Rule = {
  name: 'weak-password-hash',
  *check(file) {
    for (const call of file.callsTo(...FAST_HASHES.map((name) => `hashlib.${name}`))) {
      const [data] = positional(call);
      const isPassword = data?.find('identifier').some(({ text }) => /(^|_)passw(or)?d$/.test(snakeCase(text)));
      // Digest authentication, breach look-ups and hashing before bcrypt have no choice of algorithm.
      if (!isPassword || /pwned|breach|bcrypt|realm|nonce/i.test(file.scopeOf(call).node.text)) continue;
      yield {
        at: call,
        severity:
          !file.isPasted && (isNotStored(file.scopeOf(call)) || HAS_SUCCESSOR.test(file.text))
            ? 'nice-to-have'
            : undefined,
        issue: `${quote(call.field('function'))} is fast enough to try billions of passwords a second.`,
      };
    }
  },
};
