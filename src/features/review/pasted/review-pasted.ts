import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Finding } from '../../../core/finding.ts';
import { enforceSize } from '../../../core/limits.ts';
import type { Scope } from '../../../core/scope.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { withFacts } from '../../../languages/facts/reader.ts';
import {
  checksOf,
  extensionOf,
  type Language,
  languageNamed,
  languageOfFile,
  languagesWith,
} from '../../../languages/index.ts';
import { CHECKS } from '../checks.ts';
import { checkPractices } from '../practices-check.ts';
import { concludeReview } from '../review.ts';
import { findingsOrFailure, unsavedScope } from '../unsaved.ts';
import { detectLanguage } from './detect-language.ts';
import { type Unwrapped, unwrap } from './unwrap.ts';

export interface Pasted {
  code: string;
  language?: string;
  /** The project path that the code has or will have. With it, the team's rules apply. */
  filePath?: string;
}

export interface PastedReview {
  findings: Finding[];
  goodPatterns: string[];
  context: string;
  language?: Language;
}

function unsupported(name: string): BylawError {
  const supported = languagesWith('checks').join(', ');
  return new BylawError('invalid_argument', `Bylaw has no built-in checks for ${abbreviate(name)}.`, [
    `Set language to one of ${supported}, or give a filePath to check the team's own rules.`,
  ]);
}

function chooseLanguage({ language, filePath }: Pasted, { text, fenceLanguage }: Unwrapped): Language | undefined {
  if (filePath) return languageOfFile(filePath) ?? languageNamed(language ?? '');
  const name = language || (languageNamed(fenceLanguage ?? '') ?? detectLanguage(text));
  if (!checksOf(languageNamed(name))) throw unsupported(name);
  return languageNamed(name);
}

/** Reviews code from a call rather than a file: perhaps fenced, indented, or only a piece. */
export async function reviewPasted(workspace: Workspace, pasted: Pasted, control: Control): Promise<PastedReview> {
  enforceSize('fileBytes', 'The code', pasted.code);
  const code = pasted.code.replace(/^\ufeff/, '');
  const unwrapped = unwrap(code);
  const language = chooseLanguage(pasted, unwrapped);
  // In Markdown or YAML, a fence or an indentation is the content.
  const { text, restore } = language ? unwrapped : { text: code, restore: (finding: Finding): Finding => finding };
  if (text.trim() === '')
    throw new BylawError('invalid_argument', 'The code block is empty.', ['Put the code between the fences.']);

  const path = pasted.filePath ?? `snippet${extensionOf(language ?? 'python')}`;
  const scope: Scope = { ...unsavedScope(workspace, path, text, control), isPasted: true, language };
  const others = CHECKS.filter(({ run, needsPath }) => run !== checkPractices && (pasted.filePath || !needsPath));
  const [practices, ...rest] = await withFacts(scope, (sharing) =>
    Promise.all([checkPractices(sharing), ...others.map(({ run }) => run(sharing))]),
  );
  if (!checksOf(language)) control.warn?.(`Bylaw has no built-in practices for ${path}, so they were not checked.`);

  const report = practices.reports.get(path);
  const findings = findingsOrFailure(await concludeReview(scope, [practices, ...rest]), path).map(restore);
  return {
    findings: pasted.filePath ? findings : findings.map(({ file: _, ...finding }) => finding),
    goodPatterns: report?.goodPatterns ?? [],
    context: report?.context ?? 'general',
    language,
  };
}
