import type { Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { argument } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { calleeOf, typeOf } from '../semantic/types.ts';

const SWITCHES = ['verify', 'verify_ssl', 'ssl', 'verify_certs'];
const SWITCHED_OFF = new RegExp(String.raw`\b(${SWITCHES.join('|')})\s*=[\s(]*False`);
const CLIENT = /^(requests|httpx|aiohttp|urllib3|elasticsearch|boto3)\./;

/** Turning the checks off behind an option is the operator's choice. */
function isOptional(node: Node): boolean {
  return node.closest('if_statement', 'conditional_expression') !== undefined;
}

/** The author knows: the warning is silenced, a comment gives the reason, or it is the retry after a certificate failed. */
export function isChosen(file: PythonFile, node: Node): boolean {
  const isRetry = /^except .*SSL/.test(node.closest('except_clause')?.text ?? '');
  return isRetry || (!file.isPasted && /InsecureRequestWarning|disable_warnings\(|#.*self.signed/i.test(file.text));
}

/** Ruff sees `verify=False` in the libraries' functions, but not on sessions, contexts or in aiohttp. */
export const tlsVerificationDisabled: Rule = {
  name: 'tls-verification-disabled',
  *check(file) {
    const issue = 'Certificate checks are turned off, so anyone on the network path can pose as the server.';
    const severityAt = (node: Node): Hit['severity'] => (isChosen(file, node) ? 'nice-to-have' : undefined);
    for (const call of file.nodesWith('call', SWITCHED_OFF)) {
      const value = SWITCHES.map((name) => argument(call, name)).find((given) => given?.is('false'));
      if (!value || !CLIENT.test(calleeOf(file, call)) || isOptional(call)) continue;
      yield { at: value, issue, severity: severityAt(call), rewrite: replace(value, 'True', 'Verify certificates') };
    }
    for (const node of file.nodesWith('assignment', /\.verify(_mode)? = /)) {
      const [target, value] = node.children;
      const isSession = /\.verify = False$/.test(node.text) && CLIENT.test(typeOf(file, target?.children[0]));
      const isContext = /\.verify_mode = (\w+\.)?CERT_NONE$/.test(node.text);
      if (!value || !(isSession || isContext) || isOptional(node)) continue;
      yield {
        at: node,
        issue,
        severity: severityAt(node),
        rewrite: replace(value, isSession ? 'True' : 'ssl.CERT_REQUIRED', 'Verify certificates'),
      };
    }
  },
};
