import { inputsHandedOn } from '../calls/sinks.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { handlesRequests, uncheckedInput } from '../semantic/fastapi.ts';
import { choosesHost, httpCalls } from '../semantic/http.ts';
import { templateOf } from '../semantic/templates.ts';

export const ssrfFromRequest: Rule = {
  name: 'ssrf-from-request',
  *check(file) {
    if (!handlesRequests(file)) return;
    for (const { call, origin, question } of inputsHandedOn(file)) {
      const issue = `${quote(origin.node)} comes from the request and decides which host the server calls: {}.`;
      yield { at: call, issue, when: question('url') };
    }
    for (const { call, url } of httpCalls(file)) {
      const holes = url ? templateOf(file, url).holes.filter(choosesHost) : [];
      const origin = holes.map(({ value }) => uncheckedInput(file, value, call)).find(Boolean);
      if (!origin) continue;
      yield {
        at: call,
        issue: `${quote(origin.node)} comes from the request and decides which host the server calls.`,
      };
    }
  },
};
