import { orElse } from '../../../core/errors.ts';
import type { Secret } from '../secret.ts';
import { isPlaceholder, looksRandom } from './values.ts';

/** A password may hold an "@" that nobody escaped, so the last one ends it. */
const CREDENTIALS = /:\/\/([^\s:/@"'`<>]{0,100}):([^\s/"'`<>]{3,200})@([\w.[\]:${}-]{1,200})/dg;
const LOCAL_HOST =
  /^(?:[\w-]+|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|.*\bexample\.\w+|.*\.(?:test|invalid|example))(?::\w*)?$/;

export function* urlPasswords(text: string): Generator<Secret> {
  for (const match of text.matchAll(CREDENTIALS)) {
    const [, user, password = '', host = ''] = match;
    const [start, end] = match.indices?.[2] ?? [0, 0];
    // With a comma and a colon, it is a list of hosts.
    if (
      /^\d+,.*:/.test(password) ||
      password === user ||
      password === 'x-oauth-basic' ||
      isPlaceholder(orElse(() => decodeURIComponent(password), password))
    )
      continue;
    const isReal = looksRandom(password) || (!LOCAL_HOST.test(host) && password.length >= 6);
    yield { type: 'url-password', severity: isReal ? 'high' : 'medium', start, end };
  }
}
