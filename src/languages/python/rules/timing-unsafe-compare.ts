import type { Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { calledName, isLiteral, labelOf, operatorOf, receiver, unwrap } from '../semantic/expressions.ts';
import { isClientInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { isFromCaller, originsOf } from '../semantic/flow.ts';

const SECRET = /(^|_)(secret|password|passwd|signature|hmac|token|(api|secret|access|admin|master|auth)_?key)(_hash)?$/;
/** Tokens of lexers and language models, page cursors and function signatures. */
/** A piece of every name that `SECRET` or `isMac` accepts, in any spelling. */
const SECRET_WORD = /secret|passw|signature|hmac|token|(api|access|admin|master|auth)[_-]?key/i;
const NO_SECRET =
  /(^|_)(eos|bos|pad|unk|sep|end|start|stop|next|last|prev|page|cursor|lock|owner|lease|sync|func|method|new|confirm|repeat|default|sentinel|placeholder|masked|invalid|error)_/;
const HELD_BY_SERVER =
  /^(\w+\.)*[A-Z][A-Z\d_]+\b|^self\.|\b(settings|config|environ|getenv|expected|stored|correct|valid)/;
/** Most comparisons show in their text that one side is no secret. */
const WITH_LITERAL = /^[\w.]+ [=!]= (\d+|"\w*"|'\w*')$/;

function isMac(file: PythonFile, side: Node): boolean {
  const isHmac = (node: Node): boolean =>
    node.find('call').some((call) => /^hmac\.(new|digest|HMAC)$/.test(file.callee(call)));
  if (!file.text.includes('hmac') || calledName(unwrap(side)) === 'len') return false;
  return originsOf(file, side).some(({ node }) => {
    if (!node.is('call') || /^(len|compare_digest)$/.test(calledName(node))) return false;
    const isMethod = receiver(node)?.text === 'self';
    const helper = isMethod
      ? file.scopeOf(node).owner?.children.find(({ name }) => name === calledName(node))
      : file.definitionOf(node.field('function'));
    const isHelper = helper?.isFunction && !helper.body.text.includes('compare_digest') && isHmac(helper.body);
    return isHelper || isHmac(node) || isHmac(file.valueOf(receiver(node) ?? node));
  });
}

function isSecret(side: Node): boolean {
  const label = labelOf(side);
  return SECRET.test(label) && !NO_SECRET.test(label);
}

function isFromClient(file: PythonFile, value: Node): boolean {
  return originsOf(file, value).some(({ binding }) => isClientInput(file, binding));
}

/** One side is a secret that the server holds, and the other is what someone presents. */
function checksCredential(file: PythonFile, held: Node, given: Node): boolean {
  const secrets = [held, file.valueOf(held), ...held.find('interpolation').flatMap(({ children }) => children)].filter(
    isSecret,
  );
  const isHeld = [held, file.valueOf(held), ...secrets].some(({ text }) => HELD_BY_SERVER.test(text));
  // A record's own credential is checked against one that was passed in.
  const isOnRecord = /^[a-z_]+\.\w+$/.test(held.text) && given.is('identifier') && isSecret(given);
  if (!(isHeld || isOnRecord) || HELD_BY_SERVER.test(given.text) || (secrets.length === 0 && !isSecret(given)))
    return false;
  if (NO_SECRET.test(labelOf(held)) || /^__(eq|ne)__$/.test(file.scopeOf(given).name)) return false;
  // A record's `key` is its name, and the constant is another.
  if (/^\w+\.(key|name|type|code)$/.test(given.text) && /^[A-Z_]+$/.test(held.text) && !isFromClient(file, given))
    return false;
  if (isFromClient(file, given)) return secrets.length > 0 || !/^[A-Z_]+$/.test(held.text);
  // A bare `token` or `signature` is too common a word to go by.
  const isSpecific = secrets.some((secret) => !/^(token|signature)$/.test(labelOf(secret)));
  return isSpecific && originsOf(file, given).some((origin) => isFromCaller(origin));
}

/** In a query, `==` builds SQL and compares nothing. */
function isSqlCondition(comparison: Node): boolean {
  return /\b(filter|where|and_|or_)$/.test(comparison.closest('call')?.field('function')?.text ?? '');
}

/** A comparison that lets nobody in or out only asks whether a setting has changed. */
function decides(comparison: Node): boolean {
  const statement = comparison.closest('if_statement', 'elif_clause', 'expression_statement', 'return_statement');
  return (
    !statement?.is('if_statement', 'elif_clause') || /\b(return|raise|abort)\b|auth\w* =|login/.test(statement.text)
  );
}

const severityOf = (file: PythonFile, comparison: Node): Hit['severity'] =>
  file.isPasted || decides(comparison) ? undefined : 'nice-to-have';

export const timingUnsafeCompare: Rule = {
  name: 'timing-unsafe-compare',
  *check(file) {
    if (!file.mayHold(SECRET_WORD)) return;
    for (const comparison of file.nodesWith('comparison_operator', /[=!]=/)) {
      if (WITH_LITERAL.test(comparison.text)) continue;
      const [left, right, third] = comparison.children;
      if (!left || !right || third || isLiteral(left) || isLiteral(right)) continue;
      const sides = [[left, right] as const, [right, left] as const];
      if (!sides.some(([one, other]) => isMac(file, one) || checksCredential(file, one, other))) continue;
      const operator = operatorOf(comparison);
      if ((operator !== '==' && operator !== '!=') || isSqlCondition(comparison)) continue;
      const safe = `${operator === '!=' ? 'not ' : ''}hmac.compare_digest(${left.text}, ${right.text})`;
      yield {
        at: comparison,
        severity: severityOf(file, comparison),
        issue: `\`${operator}\` stops at the first difference, so its timing tells how much of the secret was right.`,
        rewrite: replace(comparison, safe, 'Compare in constant time', 'import hmac'),
      };
    }
  },
};
