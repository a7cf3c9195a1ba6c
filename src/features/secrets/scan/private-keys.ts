import type { Secret } from '../secret.ts';

const BEGIN = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const END = /^-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
/** What lies between a key's lines: line ends, plain or escaped, and the quotes and marks of the code around them. */
const GAP = String.raw`(?:[\s"'\x60,+#>*-]|\\{1,2}[rn]?){0,200}?`;
const HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}`;
const NEXT_LINE = new RegExp(`${GAP}(?:${HEADER}|([A-Za-z\\d/=](?:[A-Za-z\\d+/=]|\\\\/){15,4000}))`, 'y');
const LONGEST_TAIL = 400;
const SHORTEST_BODY = 40;

/** PEM, OpenSSH and PGP keys: whole, in a string with escapes, or cut off before their end. */
export function* privateKeys(text: string): Generator<Secret> {
  for (const { 0: begin, index: start } of text.matchAll(BEGIN)) {
    let end = start + begin.length;
    let body = 0;
    NEXT_LINE.lastIndex = end;
    for (let line = NEXT_LINE.exec(text); line; line = NEXT_LINE.exec(text)) {
      body += line[1]?.length ?? 0;
      end = NEXT_LINE.lastIndex;
    }
    if (body < SHORTEST_BODY) continue;
    // The last lines of a key can be of any length.
    const tail = text.slice(end, end + LONGEST_TAIL);
    const footerAt = tail.indexOf('-----END');
    const footer = footerAt < 0 ? undefined : END.exec(tail.slice(footerAt))?.[0];
    yield { type: 'private-key', severity: 'critical', start, end: footer ? end + footerAt + footer.length : end };
  }
}
