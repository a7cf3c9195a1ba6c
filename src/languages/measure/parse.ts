import type { Range } from '../../core/syntax/lines.ts';
import type { Node, Span } from '../../core/syntax/tree.ts';
import type { ParsedFile, Syntax } from '../language.ts';
import { parse } from '../parse.ts';

export interface Parsed {
  root: Node;
  /** The class that was put around methods which came without theirs. */
  wrapper?: Node;
  error?: Node;
  rangeOf(span: Span): Range;
  lineOf(node: Node): number;
}

/** The first reading without an error, or else the one that leaves the least text unread. */
export function parseLeniently(file: ParsedFile, { otherReadings = [] }: Syntax): Parsed {
  const { text } = file;
  const lines = file.lines();
  const readings: (Parsed & { unread: number })[] = [];
  const others = otherReadings.filter(([grammar, place]) => grammar !== file.grammar || place !== '%');
  for (const other of [undefined, ...others]) {
    const [prefix = '', suffix = ''] = other?.[1].split('%') ?? [];
    const { root } = other ? parse(other[0], prefix + text + suffix) : file.tree();
    const errors = root.findAny(['ERROR']);
    if (prefix && errors.length > 0) break;
    const inText = (offset: number): number => Math.min(Math.max(offset - prefix.length, 0), text.length);
    const parsed: Parsed = {
      root,
      wrapper: prefix ? root.children[0] : undefined,
      error: errors[0],
      rangeOf: ({ start, end }) => lines.range(inText(start), inText(end)),
      lineOf: ({ start }) => lines.position(inText(start)).line,
    };
    if (errors.length === 0) return parsed;
    readings.push({ ...parsed, unread: errors.reduce((sum, { start, end }) => sum + end - start, 0) });
  }
  return readings.reduce((best, reading) => (reading.unread < best.unread ? reading : best));
}
