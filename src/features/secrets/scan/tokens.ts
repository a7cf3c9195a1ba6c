import type { Secret } from '../secret.ts';
import { isPlaceholderToken } from './values.ts';
import { vocabulary } from './vocabulary.ts';

const JWT = /(?<![\w-])eyJ[\w-]{8,2000}\.(eyJ[\w-]{4,20000})\.[\w-]{16,2000}/g;

/** The tokens that `data/secrets.yaml` knows by their shape. */
export function* vendorTokens(text: string): Generator<Secret> {
  for (const { type, pattern } of vocabulary().tokens) {
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.at(-1) ?? [0, 0];
      if (!isPlaceholderToken(text.slice(start, end))) yield { type, severity: 'critical', start, end };
    }
  }
}

export function* webTokens(text: string): Generator<Secret> {
  for (const { 0: token, 1: payload = '', index } of text.matchAll(JWT)) {
    // Manuals show tokens about John Doe, and Supabase's "anon" token is meant to be published.
    const isHarmless = /john ?doe|"role": ?"anon"/i.test(Buffer.from(payload, 'base64url').toString());
    yield { type: 'jwt', severity: isHarmless ? 'medium' : 'high', start: index, end: index + token.length };
  }
}
