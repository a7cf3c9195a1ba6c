import { BylawError } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import { enforceSize } from '../../core/limits.ts';
import { abbreviate } from '../../core/strings.ts';
import { languageNamed, languageOfFile } from '../../languages/index.ts';
import { detectLanguage } from '../review/pasted/detect-language.ts';
import type { Pasted } from '../review/pasted/review-pasted.ts';
import { unwrap } from '../review/pasted/unwrap.ts';

export interface Submitted extends Pasted {
  /** What the author says the code is for. */
  description?: string;
}

export interface Submission extends Omit<Submitted, 'code'> {
  /** Without its fence and common indentation. Every line keeps its number. */
  text: string;
  /** One of Bylaw's languages, or else the name that was given. */
  language: string;
  restore(finding: Finding): Finding;
}

export function readSubmission({ code, language, filePath, description }: Submitted): Submission {
  enforceSize('fileBytes', 'The code', code);
  const { text, fenceLanguage, restore } = unwrap(code.replace(/^\ufeff/, ''));
  if (text.trim() === '') throw new BylawError('invalid_argument', 'There is no code.', ['Give some code to review.']);
  const ofFile = filePath && (languageOfFile(filePath) ?? /\.(\w+)$/.exec(filePath)?.[1]);
  const named = language?.trim() || ofFile || languageNamed(fenceLanguage ?? '') || detectLanguage(text);
  return { text, language: languageNamed(named) ?? abbreviate(named, 30), filePath, description, restore };
}
