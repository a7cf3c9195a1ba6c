import { posix } from 'node:path';
import { lazy } from '../../../core/async.ts';
import { readDataLines } from '../../../core/package.ts';
import { compileRegex } from '../../../core/regex.ts';
import { didYouMean } from '../../../core/suggest.ts';
import { regexFault } from '../faults.ts';
import { atLine, type Kind, type Run, text } from '../kind.ts';

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** What a name in each convention looks like, and how to make one of lower-case words. */
export const CONVENTIONS = new Map<string, [shape: RegExp, join: (words: string[]) => string]>([
  ['kebab-case', [/^[^\p{Lu}\s_]+$/u, (words) => words.join('-')]],
  ['snake_case', [/^[^\p{Lu}\s-]+$/u, (words) => words.join('_')]],
  ['PascalCase', [/^[^\p{Ll}\s_-][^\s_-]*$/u, (words) => words.map(capitalise).join('')]],
  ['camelCase', [/^[^\p{Lu}\s_-][^\s_-]*$/u, ([first, ...rest]) => first + rest.map(capitalise).join('')]],
]);

const conventionalNames = lazy(() => new Set(readDataLines('conventional-file-names.txt')));

/** Dotfiles, `__init__.py` and route files such as `[id].tsx` or `+page.svelte` are named by their tools. */
const DICTATED = /^([.[(+$]|__\w+__\.)/;

function checkName(convention: string, path: string, run: Run): void {
  const [shape, join] = CONVENTIONS.get(convention) ?? [];
  const name = posix.basename(path);
  const [, prefix = '', stem = '', extensions = ''] = /^(_*)([^.]*)(.*)$/s.exec(name) ?? [];
  if (!shape || !join || DICTATED.test(name) || shape.test(stem) || conventionalNames().has(stem)) return;
  const words = stem.split(/[\s_-]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u).filter(Boolean);
  const better = prefix + join(words.map((word) => word.toLowerCase())) + extensions;
  run.report({ ...atLine(path), issue: `The name ${name} is not ${convention}, as ${better} would be.` });
}

export const fileNames: Kind<string> = {
  value: text.describe('kebab-case, snake_case, PascalCase, camelCase or a regular expression.'),
  describe: (value, _rule, place) => `File names in ${place} must follow ${value}`,
  fault(value) {
    if (CONVENTIONS.has(value)) return undefined;
    if (!/^[a-z _-]+$/i.test(value)) return regexFault('file-names', value);
    const known = [...CONVENTIONS.keys()];
    const choices = `Use ${known.join(', ')}, or a regular expression such as ^test_.`;
    return {
      problem: `"${value}" is no naming convention.`,
      suggestion: [...didYouMean(value, known), choices].join(' '),
    };
  },
  check(value, run) {
    run.examined(run.files);
    for (const path of run.files) checkName(value, path, run);
  },
  reads: (value) => (CONVENTIONS.has(value) ? undefined : 'name'),
  search(value, _rule, file) {
    const name = posix.basename(file.path);
    return compileRegex(value).test(name) ? [] : [file.atTop(`The name ${name} does not match /${value}/.`)];
  },
};
