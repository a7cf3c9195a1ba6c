import type { ProjectReview } from '../../features/review/project/review-project.ts';

export interface Report extends ProjectReview {
  /** What went to the terminal's error stream, which the reader of a report never sees. */
  warnings?: string[];
  failsOnSuppressions?: boolean;
}
