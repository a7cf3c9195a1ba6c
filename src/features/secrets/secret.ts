import type { Span } from '../../core/syntax/tree.ts';

/**
 * `critical`: a private key, or a token known by its shape. `high`: a value that is named as a secret and looks like one.
 * `medium`: one that may be a stand-in, such as a plain word or the password of a local server.
 */
export const SECRET_SEVERITIES = ['critical', 'high', 'medium'] as const;
export type SecretSeverity = (typeof SECRET_SEVERITIES)[number];

/** Where a secret is, and never what it is. */
export interface Secret extends Span {
  type: string;
  severity: SecretSeverity;
  /** The variable, field or header that holds it. */
  name?: string;
  /** A team's own pattern found it. */
  isCustom?: boolean;
}

/** In order and without overlaps. Secrets that overlap become one, of the type of the most certain. */
export function mergeSecrets(secrets: readonly Secret[]): Secret[] {
  const rank = ({ severity }: Secret): number => SECRET_SEVERITIES.indexOf(severity);
  const merged: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) {
      merged.push(secret);
      continue;
    }
    const best = rank(secret) < rank(last) ? { ...last, ...secret } : { ...secret, ...last };
    merged[merged.length - 1] = { ...best, start: last.start, end: Math.max(last.end, secret.end) };
  }
  return merged;
}
