import { posix } from 'node:path';
import { lazy, yieldIfBusy } from '../../../core/async.ts';
import { readDataLines } from '../../../core/package.ts';
import type { Evaluation } from '../evaluation.ts';
import { atLine, type LoadedRule } from '../rule.ts';
import { globs, splitNegated } from '../selection.ts';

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

function checkName(rule: LoadedRule, path: string, evaluation: Evaluation): void {
  const convention = rule.definition['file-names'] ?? '';
  const [shape, join] = CONVENTIONS.get(convention) ?? [];
  const name = posix.basename(path);
  const [, prefix = '', stem = '', extensions = ''] = /^(_*)([^.]*)(.*)$/s.exec(name) ?? [];
  if (!shape || !join || DICTATED.test(name) || shape.test(stem) || conventionalNames().has(stem)) return;
  const words = stem.split(/[\s_-]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u).filter(Boolean);
  const better = prefix + join(words.map((word) => word.toLowerCase())) + extensions;
  evaluation.report(rule, { ...atLine(path), issue: `The name ${name} is not ${convention}, as ${better} would be.` });
}

function checkRequired(rule: LoadedRule, evaluation: Evaluation): void {
  const [wanted, excepted] = splitNegated(rule.definition['require-file']);
  const files = [...evaluation.project.files];
  for (const glob of wanted) {
    if (files.some(globs([glob, ...excepted.map((other) => `!${other}`)]))) continue;
    evaluation.report(rule, { ...atLine(rule.file, rule.line), issue: `The required file ${glob} is missing.` });
  }
}

/** The rules that look only at paths. */
export async function checkFileRules(rules: LoadedRule[], evaluation: Evaluation): Promise<void> {
  for (const rule of rules) {
    await yieldIfBusy(evaluation.scope.signal);
    const { definition } = rule;
    if (definition['require-file'] && evaluation.coversRule(rule)) checkRequired(rule, evaluation);
    for (const path of evaluation.filesOf(rule)) {
      evaluation.examined.add(path);
      if (definition['file-names']) checkName(rule, path, evaluation);
      if (definition['forbid-file'])
        evaluation.report(rule, { ...atLine(path), issue: `The file ${path} is forbidden.` });
    }
  }
}
