import { plural } from '../../core/strings.ts';
import type { ShownFinding } from './shapes.ts';

export const count = (value: number): string => value.toLocaleString('en-US');

const LABELS: Record<string, string> = { baselined: 'In the baseline', unknown: 'No clear status' };

/** "in_progress" as "In progress". */
export const label = (name: string): string =>
  (Object.hasOwn(LABELS, name) && LABELS[name]) ||
  name.replace(/[_-]+/g, ' ').replace(/^./, (first) => first.toUpperCase());

export const placeOf = ({ file = '', line }: { file?: string; line: number }): string => `${file}:${line}`;

export const isNew = ({ baselined }: ShownFinding): boolean => !baselined;

export function describeFaults(findings: readonly ShownFinding[]): string {
  const held = findings.length - findings.filter(isNew).length;
  const share = held === findings.length ? '' : `${count(held)} `;
  return `${plural(findings.length, 'violation')}${held > 0 ? `, ${share}in the baseline` : ''}`;
}

/** A test of whether texts hold every word of a search between them. */
export function matcher(search = ''): (...texts: (string | null | undefined)[]) => boolean {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  if (words.length === 0) return () => true;
  return (...texts) => {
    const all = texts.join('\n').toLowerCase();
    return words.every((word) => all.includes(word));
  };
}
