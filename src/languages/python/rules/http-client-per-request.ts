import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { handlersOf, handlesRequests, routeByHandler } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { hasDecorator } from '../semantic/models.ts';
import type { Scope } from '../semantic/scope.ts';

const CLIENTS = ['httpx.AsyncClient', 'httpx.Client', 'aiohttp.ClientSession', 'requests.Session', 'requests.session'];

function runsForEachRequest(file: PythonFile, scope: Scope): boolean {
  if (handlersOf(file).has(scope)) return true;
  const callers = scope.isFunction ? file.callsNamed(scope.name) : [];
  return callers.some(
    (call) => file.definitionOf(call.field('function')) === scope && routeByHandler(file).has(file.scopeOf(call)),
  );
}

export const httpClientPerRequest: Rule = {
  name: 'http-client-per-request',
  *check(file) {
    if (!handlesRequests(file)) return;
    for (const call of file.callsTo(...CLIENTS)) {
      const scope = file.scopeOf(call);
      if (!runsForEachRequest(file, scope) || hasDecorator(file, scope, /cache/)) continue;
      // A client that is stored outside the function is made only once.
      const isKept =
        /\bglobal \w/.test(scope.body.text) ||
        (call.parent?.is('assignment') && !call.parent.children[0]?.is('identifier'));
      if (isKept) continue;
      const issue = `\`${scope.name}\` makes a new ${quote(call.field('function'))} for every request, so no connection is reused.`;
      yield { at: call, issue };
    }
  },
};
