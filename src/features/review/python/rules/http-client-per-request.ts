import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { HANDLES_REQUESTS, handlersOf } from '../semantic/fastapi.ts';
import { USES_HTTP } from '../semantic/http.ts';
import { hasDecorator } from '../semantic/models.ts';

const CLIENTS = ['httpx.AsyncClient', 'httpx.Client', 'aiohttp.ClientSession', 'requests.Session', 'requests.session'];

export const httpClientPerRequest: Rule = {
  name: 'http-client-per-request',
  needs: [HANDLES_REQUESTS, USES_HTTP],
  *check(file) {
    for (const call of file.callsTo(...CLIENTS)) {
      const scope = file.scopeOf(call);
      if (!handlersOf(file).has(scope) || hasDecorator(file, scope, /cache/)) continue;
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
