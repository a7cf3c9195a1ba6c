import { posix } from 'node:path';
import { toLf } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Survey } from '../survey.ts';
import type { Use } from './code-uses.ts';
import { type SetupFile, uncommentedLines } from './setup-files.ts';

const NAME = '[A-Z][A-Z\\d_]+';
const ASSIGNMENT = new RegExp(`(?<![\\w$.{-])(${NAME})=`, 'g');
/** A key, an item of a list, or the `name` of an item, in YAML, TOML, JSON or Terraform. */
const ENTRY = new RegExp(
  `(?:^[\\s-]*|(?<!\\$)[{,]\\s*)["']?(${NAME})["']?\\s*(?:[:=]|$)|\\b(?:name|key)["']?\\s*[:=]\\s*["']?(${NAME})(?=["']|\\s*(?:$|[,}]))`,
  'g',
);
const DOCKER = /^\s*(?:ENV|ARG)\s+(\w+)/gi;
const DOTENV = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*=/g;
/** An example file lists an optional variable as a comment. */
const COMMENTED = new RegExp(`^\\s*#\\s*(?:export\\s+)?(${NAME})=`, 'g');
const INTERPOLATION = /(?<!\$)\$\{(\w+):?([-+?])?/g;
const SPRING_CONFIG = /(^|\/)src\/main\/resources\/(.*\/)?(application|bootstrap)[^/]*\.(ya?ml|properties)$/;
const PLACEHOLDER = new RegExp(`\\$\\{(${NAME})(:)?`, 'g');

export function isDotenv(path: string): boolean {
  return /^\.env(rc)?($|[._-])|^env[._-](example|sample|template|dist)$|\.env(\.(example|sample|template|dist))?$/i.test(
    posix.basename(path),
  );
}

function declared(file: string, lines: readonly string[], shapes: readonly RegExp[]): Use[] {
  return lines.flatMap((text, index) =>
    shapes.flatMap((shape) =>
      [...text.matchAll(shape)].map(
        (match): Use => ({ name: match[1] ?? match[2] ?? '', how: 'declared', file, line: index + 1 }),
      ),
    ),
  );
}

/** Compose reads `${NAME}` from outside, and `NAME: ${NAME}` declares that it is passed on. */
function usesInSetup({ kind, path, lines }: SetupFile): Use[] {
  const declarations = declared(path, lines, kind === 'Dockerfile' ? [DOCKER, ASSIGNMENT] : [ENTRY, ASSIGNMENT]);
  const reads = (kind === 'Compose' ? lines : []).flatMap((text, index) =>
    [...text.matchAll(INTERPOLATION)].map(
      ({ 1: name = '', 2: operator }): Use => ({
        name,
        how: operator === '?' ? 'required' : operator ? 'setting' : 'optional',
        file: path,
        line: index + 1,
      }),
    ),
  );
  return [...declarations, ...reads];
}

/** Spring reads `${NAME}` and `${NAME:default}` from the environment. */
function usesInSpring(file: TextFile): Use[] {
  return uncommentedLines(file).flatMap((text, index) =>
    [...text.matchAll(PLACEHOLDER)].map(
      ({ 1: name = '', 2: fallback }): Use => ({
        name,
        how: fallback ? 'setting' : 'required',
        file: file.path,
        line: index + 1,
      }),
    ),
  );
}

function usesInOther(path: string, { read }: Survey): Use[] {
  const isScript = /\.(ba)?sh$|(^|\/)(package\.json|Makefile|[Jj]ustfile|tox\.ini|pytest\.ini)$|\.service$/.test(path);
  const isValues = /(^|\/)values[^/]*\.ya?ml$/.test(path);
  const file = isDotenv(path) || isScript || isValues || SPRING_CONFIG.test(path) ? read(path) : undefined;
  if (!file) return [];
  if (SPRING_CONFIG.test(path)) return usesInSpring(file);
  if (isDotenv(path)) return declared(path, toLf(file.text).split('\n'), [DOTENV, COMMENTED]);
  return declared(path, uncommentedLines(file), [isValues ? ENTRY : ASSIGNMENT]);
}

/** The variables that files other than code declare or read. No value is kept. */
export function usesInConfig(survey: Survey, setup: readonly SetupFile[]): Use[] {
  const code = new Set(survey.sources.filter(({ language }) => language !== 'Shell').map(({ path }) => path));
  return [
    ...setup.flatMap(usesInSetup),
    ...survey.files.flatMap((path) => (code.has(path) ? [] : usesInOther(path, survey))),
  ];
}
