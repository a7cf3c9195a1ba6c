import { type Node, within } from '../../../core/syntax/tree.ts';
import type { Rule } from '../rule.ts';
import { argument, calledName } from '../semantic/expressions.ts';
import { handlersOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';

const SKIPS_SIGNATURE = /verify_signature["']?\s*[:=]\s*False/;
/** Claims that are read to choose a key or to schedule a refresh, and grant nothing. */
const HARMLESS_CLAIMS = /(\[|\.get\()["'](exp|iss|iat|aud|kid)["']/;
const VERIFIED_ELSEWHERE = /\balready (been )?(verified|validated|accepted)|intentionally\s+not verified/;
const IDENTITY_CLAIMS = /(\[|\.get\()["'](sub|user\w*|uid|email|roles?|scopes?|is_admin|permissions)["']/;

function isUnverified(file: PythonFile, call: Node): boolean {
  if (calledName(call) === 'get_unverified_claims' || argument(call, 'verify')?.is('false')) return true;
  const [options, algorithms] = [argument(call, 'options'), argument(call, 'algorithms')];
  if (options && SKIPS_SIGNATURE.test(file.valueOf(options).text)) return true;
  return algorithms !== undefined && /["']none["']/i.test(file.valueOf(algorithms).text);
}

/** Elsewhere, the token is mostly one that the program has just been given by its issuer. */
function decidesAccess(file: PythonFile, scope: Scope): boolean {
  if (/\b(id|access)_token\b["'\]]/.test(scope.body.text) && /\.(post|json)\(/.test(scope.body.text)) return false;
  if (/\b\w*response(\.|\[["'])(id|access)_token\b/.test(scope.body.text)) return false;
  return (
    handlersOf(file).has(scope) ||
    IDENTITY_CLAIMS.test(scope.body.text) ||
    /auth|user|verif|valid|login|admin|role|dispatch|request/i.test(scope.name)
  );
}

export const jwtUnverified: Rule = {
  name: 'jwt-unverified',
  *check(file) {
    if (!file.mayUse('jwt')) return;
    const decodes = file
      .callsNamed('decode', 'get_unverified_claims')
      .filter((call) => /(^|\.)jwt\.\w+$/.test(file.callee(call)));
    for (const call of decodes.filter((candidate) => isUnverified(file, candidate))) {
      const scope = file.scopeOf(call);
      if (within(decodes, scope).some((other) => !isUnverified(file, other))) continue;
      const { text } = scope.node;
      const isPeek =
        /unverified|peek|debug/.test(scope.name) ||
        VERIFIED_ELSEWHERE.test(text) ||
        /^\w*(unverified|untrusted)\w* =/.test(call.parent?.text ?? '') ||
        (!file.isPasted && !decidesAccess(file, scope)) ||
        (HARMLESS_CLAIMS.test(text) && !IDENTITY_CLAIMS.test(text));
      const issue = 'The token is decoded without checking its signature, so anyone can forge its claims.';
      yield { at: call, issue, severity: isPeek ? 'nice-to-have' : undefined };
    }
  },
};
