import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { lazy } from '../async.ts';
import { BylawError } from '../errors.ts';
import { packagePath } from '../package.ts';

/** How text was stored, so that it can be written back the same way. */
export interface Encoding {
  charset: string;
  bom: boolean;
}

/** Their tables are large and few files need them, so the build keeps them apart. */
const load = (name: string): unknown => createRequire(import.meta.url)(packagePath('dist', `${name}.cjs`));
const iconv = lazy(() => load('iconv-lite') as typeof import('iconv-lite'));
const detector = lazy(() => load('jschardet') as typeof import('jschardet'));

export const UTF8: Encoding = { charset: 'utf-8', bom: false };

/** PEP 263: a comment on the first line, or on the second after a comment or a blank line. */
const CODING_LINE = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
const SNIFFED_BYTES = 8192;
/** What the detector is shown. It needs ten bytes, so a shorter file is repeated. */
const SAMPLE_BYTES = 256;
const IS_BINARY = 'is a binary file.';

function declaredCharset(head: Buffer): string | undefined {
  const name = CODING_LINE.exec(head.toString('latin1'))?.[1]?.toLowerCase();
  // Emacs adds the line ending to the name, as in "latin-1-unix".
  const charset = name?.replace(/-(unix|dos|mac|sig)$/, '');
  return charset && !/^utf[-_]?8$/.test(charset) && iconv().encodingExists(charset) ? charset : undefined;
}

/** Whether the bytes start with the mark of UTF-16 or UTF-32. */
export const isWide = (bytes: Buffer): boolean => /^(fffe|feff|0000feff)/.test(bytes.toString('hex', 0, 4));

/** UTF-16 or UTF-32. The detector does not name the byte order of a marked file, and mistakes that of a short one. */
function wideEncoding(head: Buffer): Encoding | undefined {
  // No UTF-16 text has three zeros in a row. Most binary files do, and the detector takes some of them for text.
  if (!isWide(head) && head.includes('\0\0\0')) return undefined;
  const name = detector().detect(Buffer.alloc(SAMPLE_BYTES, head)).encoding ?? '';
  const [, width, unmarked] = /^utf-(16|32)(-[lb]e)?$/i.exec(name) ?? [];
  const isLittleEndian = unmarked ? head.indexOf(0) % 2 === 1 : head[0] === 0xff;
  return width ? { charset: `utf-${width}${isLittleEndian ? 'le' : 'be'}`, bom: !unmarked } : undefined;
}

/** The detector is not asked about one-byte charsets: it takes a short Western file for Hebrew or Hungarian. */
function detectEncoding(bytes: Buffer, path: string): Encoding | undefined {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (head.toString('utf8', 0, 3) === '\ufeff') return { charset: 'utf-8', bom: true };
  if (head.includes(0) || isWide(head)) return wideEncoding(head);
  const declared = /\.py[iw]?$/i.test(path) ? declaredCharset(head.subarray(0, 1024)) : undefined;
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
