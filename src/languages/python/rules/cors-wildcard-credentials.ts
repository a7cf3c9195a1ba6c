import type { Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { argument, lastName, stringValue } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { classNamed } from '../semantic/models.ts';
import { typeOf } from '../semantic/types.ts';

function allowsEveryOrigin(file: PythonFile, origins: Node): boolean {
  // A setting counts by its default.
  const settings = origins.is('attribute') ? classNamed(file, typeOf(file, origins.children[0])) : undefined;
  const value = file.valueOf(settings?.bindings.get(lastName(origins.text))?.[0]?.value ?? origins);
  const items = value.is('list', 'tuple', 'set') ? value.children : [value];
  return items.some((item) => /^(\*|\^?(https\??:\/\/)?\.[*+]\$?)$/.test(stringValue(item) ?? ''));
}

export const corsWildcardCredentials: Rule = {
  name: 'cors-wildcard-credentials',
  *check(file) {
    for (const call of file.callsNamed('add_middleware', 'Middleware', 'CORSMiddleware')) {
      const credentials = argument(call, 'allow_credentials');
      if (!credentials || !file.valueOf(credentials).is('true')) continue;
      const origins = [argument(call, 'allow_origins'), argument(call, 'allow_origin_regex')].find(
        (given) => given && allowsEveryOrigin(file, given),
      );
      if (!origins) continue;
      yield {
        at: origins,
        issue: 'Every origin is allowed together with credentials, so any site can call this API as a signed-in user.',
        rewrite: replace(credentials, 'False', 'Allow no credentials until the origins are listed'),
      };
    }
  },
};
