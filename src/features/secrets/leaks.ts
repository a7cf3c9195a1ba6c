import { toLf } from '../../core/syntax/lines.ts';
import type { AsyncScanner } from './project-scanner.ts';
import { distinctiveValues, valueFinder } from './repeats.ts';
import { mergeSecrets, type Secret } from './secret.ts';

/** So much of a secret in one piece is a leak, whatever was done to the rest. */
const PIECE = 20;

/** Pieces that together cover all of a value but its start, which may be a prefix that every token has. */
function piecesOf(value: string): string[] {
  return toLf(value)
    .replace(/-----[A-Z\d ]+-----|^https?:\/\/[^/]+\/\w+\//g, '')
    .split(/\n|\\n/)
    .flatMap((line) =>
      Array.from({ length: Math.floor((line.length - PIECE) / 4) + 1 }, (_, step) =>
        line.slice(line.length - PIECE - step * 4, line.length - step * 4),
      ),
    );
}

/** Where the masked text still has a secret, or a long piece of one that the original had. */
export async function findLeaks(original: string, masked: string, scan: AsyncScanner): Promise<Secret[]> {
  const known = distinctiveValues(original, await scan(original));
  for (const [value, secret] of [...known]) for (const piece of piecesOf(value)) known.set(piece, secret);
  return mergeSecrets([...(await scan(masked)), ...valueFinder(known)(masked)]);
}
