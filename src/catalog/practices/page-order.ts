import { type Finding, worstFirst } from '../../core/finding.ts';

/** So many findings fit in one answer. */
const MOST_UNPAGED = 20;

/** A list that may be paged has the worst first. A short one that comes whole stays in reading order. */
export function inPageOrder(findings: Finding[], args: object): Finding[] {
  return findings.length > MOST_UNPAGED || 'limit' in args || 'cursor' in args ? worstFirst(findings) : findings;
}
