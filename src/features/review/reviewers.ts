import type { Language } from '../../core/syntax/languages.ts';
import { pythonReviewer } from './python/reviewer.ts';
import type { Reviewer } from './reviewer.ts';

export const REVIEWERS: readonly Reviewer[] = [pythonReviewer];

export function reviewerFor(language: Language | undefined): Reviewer | undefined {
  return REVIEWERS.find(({ languages }) => language && languages.includes(language));
}
