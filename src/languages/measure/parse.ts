import type { Grammar } from '../../core/syntax/ast-grep.ts';
import { Lines, type Range } from '../../core/syntax/lines.ts';
import { type Node, type Span, Tree } from '../../core/syntax/tree.ts';
import type { Measurable, MeasuredLanguage } from './measures.ts';

export interface Parsed {
  root: Node;
  /** The class that was put around methods which came without theirs. */
  wrapper?: Node;
  error?: Node;
  rangeOf(span: Span): Range;
  lineOf(node: Node): number;
}

const IN_CLASS = 'class _{';

/** No one grammar reads both JSX and `<T>value`, and a method parses only inside a class. */
const ATTEMPTS: Record<MeasuredLanguage, [grammar: Grammar, prefix: string][]> = {
  python: [['python', '']],
  c: [['c', '']],
  javascript: [
    ['JavaScript', ''],
    ['Tsx', ''],
    ['Tsx', IN_CLASS],
  ],
  typescript: [
    ['TypeScript', ''],
    ['Tsx', ''],
    ['Tsx', IN_CLASS],
  ],
};

/** The first reading without an error, or else the one that leaves the least text unread. */
export function parseLeniently({ text, language }: Measurable): Parsed {
  const lines = new Lines(text);
  const readings: (Parsed & { unread: number })[] = [];
  for (const [grammar, prefix] of ATTEMPTS[language]) {
    const { root } = new Tree(grammar, prefix ? `${prefix}${text}\n}` : text);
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
