import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { handlesRequests, uncheckedInput } from '../semantic/fastapi.ts';
import { httpCalls } from '../semantic/http.ts';
import { type Hole, templateOf } from '../semantic/templates.ts';

/** Once the scheme, the host and a slash are written, the rest of a URL cannot change where it goes. */
function choosesHost({ before }: Hole): boolean {
  return /^((https?|…):\/\/[^/?#]*)?$/.test(before);
}

export const ssrfFromRequest: Rule = {
  name: 'ssrf-from-request',
  *check(file) {
    if (!handlesRequests(file)) return;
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
