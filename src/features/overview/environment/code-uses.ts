import { lazy } from '../../../core/async.ts';
import { blank, QUOTED, TRIPLE_QUOTED } from '../../../core/syntax/blank.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { perFile, type TextFile } from '../../../core/workspace/text-file.ts';
import { matchesInCode } from '../code-text.ts';
import type { Place } from '../place.ts';

/**
 * One place that names a variable. A read is `optional` when it has a fallback or is only tested, and a `setting` is a
 * field of a settings class with a default, which documents itself.
 */
export interface Use extends Place {
  name: string;
  how: 'required' | 'optional' | 'setting' | 'declared';
  /** Pydantic takes the name in any letter case. */
  anyCase?: true;
}

type Found = Omit<Use, keyof Place> & { offset: number };

const NAME = '["\'`](\\w+)["\'`]';
const SCRIPT_ENV = '\\b(?:process|Bun|import\\.meta)\\.env';
const PYTHON_ENV = '(?:\\bos\\.|(?<![\\w.]))environ';
const GETTERS = `${PYTHON_ENV}\\.(?:get|pop|setdefault)|\\b(?:(?:os|System|std)(?:\\.|::))?(?:getenv|Getenv|LookupEnv)|\\bDeno\\.env\\.get|\\benv::var(?:_os)?|\\bENV\\.fetch|\\bEnvironment\\.GetEnvironmentVariable|\\bSystem\\.(?:get|fetch)_env!?`;

const SINGLE = new RegExp(
  [
    `${SCRIPT_ENV}\\??\\.([A-Za-z_]\\w*)\\b(?!\\()`,
    `(?:${SCRIPT_ENV}|${PYTHON_ENV}|\\bENV|\\$_ENV)\\[${NAME}\\]`,
    `(?:${GETTERS})\\(\\s*${NAME}\\s*(?:\\)|,(?:\\s*\\))?)`,
  ].join('|'),
  'g',
);
const DESTRUCTURED = new RegExp(`\\{([^{}]{1,2000})\\}\\s*=\\s*${SCRIPT_ENV}\\b(?![.[])`, 'g');
const SETTINGS_CLASS = /\bclass \w+\([^)]{0,200}\bBaseSettings\b[^)]{0,200}\):/g;

/** Vite sets these itself. */
const BUILT_IN = /^import\.meta\.env\.(MODE|DEV|PROD|SSR|BASE_URL)$/;
const FALLBACK = String.raw`\s*(?:\?|\|\||&&|[!=]==?|(?:or|and|is|in|not)\b|\.(?:unwrap_or|ok\b|is_))`;
const TEST = String.raw`(?:!|\b(?:if|elif|and|not|unless)\s*\(?|\b(?:Boolean|bool)\()`;
const FALLBACK_AFTER = new RegExp(`^${FALLBACK}`);
const TESTED_BEFORE = new RegExp(String.raw`(?:${TEST}|\?\? |\|\| |&& |\bor |\bmatch |\bif let [^=\n]+= )(?:std::)?$`);
/** The statement after a test gives up. */
const REFUSAL = /^[^\n]*?(?:\n\s*)?(?:throw|raise|panic|log\.Fatal\w*|(?:sys|process|os)\.[eE]xit)\b/;
const NEAR = 400;
const LONGEST_CLASS = 50_000;

/** What follows the first test of a read, or of the variable that it is put in. Nothing if it is not tested. */
function afterTest(before: string, after: string): string | undefined {
  if (TESTED_BEFORE.test(before) || FALLBACK_AFTER.test(after)) return after;
  const holder = /(\w+)(?:: [\w |]+)? :?= $/.exec(before)?.[1];
  const test = holder && new RegExp(`${TEST}${holder}\\b|\\b${holder}${FALLBACK}`).exec(after);
  return test ? after.slice(test.index) : undefined;
}

function howUsed({ 0: written, index, input }: RegExpExecArray): Use['how'] {
  const after = input.slice(index + written.length, index + written.length + NEAR);
  if (/^\s*(?:\?\?|\|\|)?=(?![=>])/.test(after) || written.includes('setdefault')) return 'declared';
  // Python raises on a missing key before any test of its value.
  if (written.includes('environ['))
    return /\bexcept KeyError\b[^\n]*\n\s*(?!raise\b)\w/.test(after) ? 'optional' : 'required';
  if (written.endsWith(',') || written.includes('LookupEnv')) return 'optional';
  const tested = afterTest(input.slice(Math.max(index - 80, 0), index), after);
  return tested === undefined || REFUSAL.test(tested) ? 'required' : 'optional';
}

function singles(matches: readonly RegExpExecArray[], text: string): Found[] {
  // A bare `environ` is more often a WSGI request than the one of `os`.
  const hasEnviron = /^from os import .*\benviron\b/m.test(text);
  const found = matches
    .filter(([written]) => (hasEnviron || !written.startsWith('environ')) && !BUILT_IN.test(written))
    .map((match) => ({ name: match[1] ?? match[2] ?? match[3] ?? '', how: howUsed(match), offset: match.index }));
  // A plain read just after a test of the same variable is the body of that test.
  return found.map((use, index) => {
    const previous = found[index - 1];
    const isGuarded = previous?.name === use.name && previous.how === 'optional' && use.offset - previous.offset < NEAR;
    return isGuarded && use.how === 'required' ? { ...use, how: 'optional' } : use;
  });
}

/** A bundler's `define` or `env`, and the `env` that code gives a child process. */
function provisions(text: string): Found[] {
  const defined = [...text.matchAll(/["'](?:process|import\.meta)\.env\.(\w+)["']\s*:/g)].map((match) => ({
    name: match[1] ?? '',
    offset: match.index,
  }));
  const passed = [...text.matchAll(/\benv["']?\s*[:=]\s*\{(?:[^{}]|\{[^{}]{0,200}\}){1,2000}/g)].flatMap(
    ({ 0: body, index }) =>
      [...body.matchAll(/(?<=[{,]\s{0,80}["']?)([A-Z][A-Z\d_]+)["']?\s*:/g)].map((match) => ({
        name: match[1] ?? '',
        offset: index + match.index,
      })),
  );
  return [...defined, ...passed].map((found) => ({ ...found, how: 'declared' }));
}

function destructured({ 1: list = '', index }: RegExpExecArray): Found[] {
  return [...blank(list, [QUOTED, /\/\/.*/]).matchAll(/(?:^|,)\s*(\w+)([^,]*)/dg)].map(
    ({ 1: name = '', 2: rest = '', indices }) => ({
      name,
      how: rest.includes('=') ? 'optional' : 'required',
      offset: index + 1 + (indices?.[1]?.[0] ?? 0),
    }),
  );
}

/** The fields of a Pydantic settings class are read from the environment, under its prefix or their own alias. */
function settingsFields({ 0: head, index, input }: RegExpExecArray): Found[] {
  const start = index + head.length;
  const rest = blank(input.slice(start, start + LONGEST_CLASS), [/#.*/, TRIPLE_QUOTED], QUOTED);
  const indent = /\n([ \t]+)\S/.exec(rest)?.[1] ?? '    ';
  const body = rest.slice(0, new RegExp(`\\n[ \\t]{0,${indent.length - 1}}[^\\s)\\]]`).exec(rest)?.index);
  const prefix = /\benv_prefix["']?\s*[=:]\s*["'](\w*)/.exec(head + body)?.[1] ?? '';
  const fields = new RegExp(`^${indent}([A-Za-z]\\w*) *:(.*(?:\\r?\\n${indent}[ \\t)\\]].*)*)`, 'gm');
  return [...body.matchAll(fields)]
    .filter(({ 1: field, 2: type = '' }) => field !== 'model_config' && !type.includes('ClassVar'))
    .map(({ 1: field = '', 2: type = '', index: at }) => {
      const alias = /\b(?:validation_alias|alias|env)\s*=\s*(?:AliasChoices\(\s*)?["'](\w+)/.exec(type)?.[1];
      const hasDefault = /\bField\(/.test(type)
        ? /\bdefault(_factory)?\s*=|\bField\(\s*(?![\s)]|\.\.\.|\w+\s*=)|\]\s*=/.test(type)
        : type.includes('=');
      return {
        name: (alias ?? prefix + field).toUpperCase(),
        how: hasDefault ? 'setting' : 'required',
        anyCase: true,
        offset: start + at,
      };
    });
}

/** The variables that a source file reads or sets by a literal name. */
export const usesInCode = perFile(({ path, text }: TextFile): Use[] => {
  if (!/env|BaseSettings/i.test(text) || /\.(ba)?sh$/.test(path)) return [];
  const [reads = [], lists = [], classes = []] = matchesInCode(path, text, [SINGLE, DESTRUCTURED, SETTINGS_CLASS]);
  const lines = lazy(() => new Lines(text));
  return [
    ...singles(reads, text),
    ...provisions(text),
    ...lists.flatMap(destructured),
    ...classes.flatMap(settingsFields),
  ].map(({ offset, ...use }) => ({ ...use, file: path, line: lines().position(offset).line }));
});
