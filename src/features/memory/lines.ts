import { isUtf8 } from 'node:buffer';
import { isRecord, refuseNewerVersion } from '../../core/documents/document.ts';
import { decodeText, isWide } from '../../core/workspace/encoding.ts';
import { MEMORY_VERSION, type MemoryRecord, toRecord } from './records.ts';

export const NEWLINE = 0x0a;
export const CONFLICT_MARKER = 'it is a conflict marker, and both sides of the conflict were read';

export interface Line {
  number: number;
  /** Without the final newline. */
  bytes: Buffer;
  /** A record, or why the line is not one. */
  content: MemoryRecord | string;
}

/** Lines are decoded one at a time, so that a character torn in one cannot change how the others read. */
function decodeLine(bytes: Buffer, file: string): string {
  const text = bytes.toString('utf8');
  const isLegacy = text.includes('\ufffd') && !isUtf8(bytes) && !bytes.includes(0);
  return (isLegacy ? decodeText(bytes, file).text : text).trim();
}

export function parseLine(text: string, file: string, number: number): MemoryRecord | string {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return /^([<=>|])\1{6}( |$)/.test(text) ? CONFLICT_MARKER : 'it is not complete JSON';
  }
  if (isRecord(value) && value.v !== undefined && value.v !== MEMORY_VERSION) {
    refuseNewerVersion({ file, value: { version: value.v }, lineOf: () => number }, MEMORY_VERSION);
  }
  return toRecord(value);
}

/** Visits each line that is not blank, and gives the number of the line on which the bytes end. */
export function readLines(content: Buffer, file: string, visit: (line: Line) => void, firstLine = 1): number {
  const all = isWide(content) ? Buffer.from(decodeText(content, file).text) : content;
  for (let start = 0, number = firstLine; ; number++) {
    const end = all.indexOf(NEWLINE, start);
    const bytes = all.subarray(start, end < 0 ? all.length : end);
    const text = decodeLine(bytes, file);
    if (text !== '') visit({ number, bytes, content: parseLine(text, file, number) });
    if (end < 0) return number;
    start = end + 1;
  }
}
