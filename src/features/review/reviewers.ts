import type { Language } from '../../core/syntax/languages.ts';
import { cReviewer } from './c/reviewer.ts';
import { pythonReviewer } from './python/reviewer.ts';
import type { Reviewer } from './reviewer.ts';
import { scriptReviewer } from './script/reviewer.ts';

export const REVIEWERS: readonly Reviewer[] = [pythonReviewer, scriptReviewer, cReviewer];

export function reviewerFor(language: Language | undefined): Reviewer | undefined {
  return REVIEWERS.find(({ languages }) => language && languages.includes(language));
}
