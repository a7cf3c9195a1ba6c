import { mergeSecrets, type Secret } from './secret.ts';

/** A shorter value is as likely to be an ordinary word. */
const WINDOW = 8;
const NONE: number[] = [];
/** With a shift of 4, a character has left the 32 bits of the hash after `WINDOW` steps. */
const roll = (hash: number, code: number): number => (hash << 4) ^ code;

/**
 * Gives the function that finds where the values of known secrets stand in a text.
 * One pass serves any number of values: they are looked up by a hash of their last characters.
 */
export function valueFinder(known: ReadonlyMap<string, Secret>): (text: string) => Secret[] {
  const lengths = new Map<number, Set<number>>();
  for (const value of known.keys()) {
    let hash = 0;
    for (let at = value.length - WINDOW; at < value.length; at++) hash = roll(hash, value.charCodeAt(at) & 0xf);
    if (value.length >= WINDOW) lengths.set(hash, (lengths.get(hash) ?? new Set<number>()).add(value.length));
  }
  return (text) => {
    const found: Secret[] = [];
    for (let end = 1, hash = 0; end <= text.length && lengths.size > 0; end++) {
      hash = roll(hash, text.charCodeAt(end - 1) & 0xf);
      for (const length of lengths.get(hash) ?? NONE) {
        const secret = known.get(text.substring(end - length, end));
        if (secret && length <= end) found.push({ ...secret, start: end - length, end });
      }
    }
    return found;
  };
}

/** The secrets by value, without those that are plain words and would be found in prose. */
export function distinctiveValues(text: string, secrets: readonly Secret[]): Map<string, Secret> {
  const entries = secrets.map((secret): [string, Secret] => [text.slice(secret.start, secret.end), secret]);
  return new Map(entries.filter(([value, { severity }]) => severity !== 'medium' || /\d/.test(value)));
}

/** Adds the places where a secret stands again without the name that gave it away. */
export function withRepeats(text: string, secrets: readonly Secret[]): Secret[] {
  return mergeSecrets([...secrets, ...valueFinder(distinctiveValues(text, secrets))(text)]);
}
