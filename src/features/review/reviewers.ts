import { cReviewer } from '../../languages/c/reviewer.ts';
import type { Language } from '../../languages/index.ts';
import { pythonReviewer } from '../../languages/python/reviewer.ts';
import type { Reviewer } from '../../languages/reviewer.ts';
import { scriptReviewer } from '../../languages/script/reviewer.ts';

export const REVIEWERS: readonly Reviewer[] = [pythonReviewer, scriptReviewer, cReviewer];

export function reviewerFor(language: Language | undefined): Reviewer | undefined {
  return REVIEWERS.find(({ languages }) => language && languages.includes(language));
}
