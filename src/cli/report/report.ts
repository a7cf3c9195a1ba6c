import { type Finding, SEVERITIES } from '../../core/finding.ts';
import type { ProjectReview } from '../../features/review/project/review-project.ts';

export interface Report extends ProjectReview {
  /** What went to the terminal's error stream, which the reader of a report never sees. */
  warnings?: string[];
  failsOnSuppressions?: boolean;
}

/** For a reader that takes only so many. Within a severity, the order stays. */
export function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
