import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { languageOfFile } from '../../languages/index.ts';
import { lazy } from '../async.ts';
import { BylawError } from '../errors.ts';
import { packagePath } from '../package.ts';

/** How text was stored, so that it can be written back the same way. */
export interface Encoding {
  charset: string;
  bom: boolean;
}

/** Its tables are large and few files need them, so the build keeps it apart. */
const iconv = lazy((): typeof import('iconv-lite') =>
  createRequire(import.meta.url)(packagePath('dist', 'charsets.cjs')),
);

export const UTF8: Encoding = { charset: 'utf-8', bom: false };

const BYTE_ORDER_MARKS: [charset: string, bytes: Buffer][] = [
  ['utf-8', Buffer.from([0xef, 0xbb, 0xbf])],
  ['utf-32le', Buffer.from([0xff, 0xfe, 0, 0])],
  ['utf-32be', Buffer.from([0, 0, 0xfe, 0xff])],
  ['utf-16le', Buffer.from([0xff, 0xfe])],
  ['utf-16be', Buffer.from([0xfe, 0xff])],
];

/** PEP 263: a comment on the first line, or on the second after a comment or a blank line. */
const CODING_LINE = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
const SNIFFED_BYTES = 8192;
const IS_BINARY = 'is a binary file.';

function declaredCharset(head: Buffer): string | undefined {
  const name = CODING_LINE.exec(head.toString('latin1'))?.[1]?.toLowerCase();
  // Emacs adds the line ending to the name, as in "latin-1-unix".
  const charset = name?.replace(/-(unix|dos|mac|sig)$/, '');
  return charset && !/^utf[-_]?8$/.test(charset) && iconv().encodingExists(charset) ? charset : undefined;
}

/** UTF-16 without a mark shows as mostly-ASCII text with a zero in every other byte. */
function unmarkedUtf16(head: Buffer): string | undefined {
  const zerosAt = (parity: number): number => {
    let count = 0;
    for (let index = parity; index < head.length; index += 2) if (head[index] === 0) count++;
    return count;
  };
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (head.length < 4 || Math.max(even, odd) < head.length * 0.35 || Math.min(even, odd) > head.length * 0.02) {
    return undefined;
  }
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function detectEncoding(bytes: Buffer, path: string): Encoding | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => bytes.subarray(0, mark.length).equals(mark));
  if (marked) return { charset: marked[0], bom: true };
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (head.includes(0)) {
    const charset = unmarkedUtf16(head);
    return charset ? { charset, bom: false } : undefined;
  }
  const declared = languageOfFile(path) === 'python' ? declaredCharset(head.subarray(0, 1024)) : undefined;
  if (declared && roundTrips(bytes, declared)) return { charset: declared, bom: false };
  if (isUtf8(bytes)) return UTF8;
  return { charset: roundTrips(bytes, 'windows-1252') ? 'windows-1252' : 'latin1', bom: false };
}

/** Whether the first bytes of a file show that it holds no text. */
export function isBinary(head: Buffer): boolean {
  return detectEncoding(head, '') === undefined;
}

function roundTrips(bytes: Buffer, charset: string): boolean {
  const text = iconv().decode(bytes, charset);
  return !text.includes('\ufffd') && iconv().encode(text, charset).equals(bytes);
}

/** Decodes a file as people save them. The text has no byte order mark and keeps its line endings. */
export function decodeText(bytes: Buffer, path: string): { text: string; encoding: Encoding } {
  const encoding = detectEncoding(bytes, path);
  const text =
    encoding &&
    (encoding.charset === 'utf-8'
      ? bytes.toString('utf8', encoding.bom ? 3 : 0)
      : iconv().decode(bytes, encoding.charset));
  if (!encoding || text === undefined || text.slice(0, SNIFFED_BYTES / 4).includes('\0')) {
    throw new BylawError('invalid_file', `${path} ${IS_BINARY}`, ['Name a text file.'], { file: path });
  }
  return { text, encoding };
}

/** Encodes text for a file, and refuses to lose a character that its encoding lacks. */
export function encodeText(text: string, { charset, bom }: Encoding, path: string): Buffer {
  if (charset === 'utf-8') return Buffer.from(bom ? `\ufeff${text}` : text);
  const bytes = iconv().encode(text, charset, { addBOM: bom });
  if (iconv().decode(bytes, charset) === text) return bytes;
  throw new BylawError('invalid_argument', `${path} is saved as ${charset}, which cannot hold all of the new text.`, [
    'Save the file as UTF-8 first, or leave out the characters that its encoding lacks.',
  ]);
}

/** Whether a read failed only because the file holds no text. */
export function isBinaryFileError(error: unknown): boolean {
  return error instanceof BylawError && error.message.endsWith(IS_BINARY);
}
