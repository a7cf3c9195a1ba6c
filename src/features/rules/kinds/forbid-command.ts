import { posix } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { abbreviate } from '../../../core/strings.ts';
import { asList, governs } from '../globs.ts';
import { type Kind, type Settings, type Texts, texts } from '../kind.ts';
import type { Invocation } from '../shell.ts';
import { insteadOf, joined, quoted } from '../wording.ts';

const wordsOf = (entry: string): string[] => entry.trim().split(/\s+/);

/** A word may have stars, as in `*@latest`. */
function hasAll(wanted: readonly string[], words: readonly string[]): boolean {
  return wanted.every((word) => {
    const pattern = new RegExp(`^${word.split('*').map(escapeRegExp).join('.*')}$`);
    return words.some((each) => (word.includes('*') ? each.length < 300 && pattern.test(each) : each === word));
  });
}

/** A rule for a folder applies to commands that run there, or that name a path there. */
function isInPlace(rule: Settings, { cwd, words }: Invocation): boolean {
  if (!rule.in && !rule.except) return true;
  return ['_', ...words.slice(1).filter((word) => word.includes('/'))].some((word) =>
    governs(rule, posix.join(cwd, word)),
  );
}

export const forbidCommand: Kind<Texts> = {
  value: texts.describe('Commands as they are typed, such as "pip" or "git push --force".'),
  options: ['unless', 'use'],
  judges: 'command',
  describe(value, rule, place) {
    const unless = rule.unless ? ` without ${joined(quoted(rule.unless), 'or')}` : '';
    return `No command${rule.in ? ` in ${place}` : ''} may run ${joined(quoted(value), 'or')}${unless}${insteadOf(rule)}`;
  },
  concerns: () => false,
  async check(value, { rule, scope, reportAtRule }) {
    if (!scope.command) return;
    const { programName, readShellLine, usualWords } = await import('../shell.ts');
    for (const invocation of readShellLine(scope.command.line, scope.command.cwd)) {
      const [program, ...words] = usualWords(invocation.words);
      const isExcused = asList(rule.unless).some((entry) => hasAll(wordsOf(entry), [...invocation.wrapped, ...words]));
      const broken = asList(value).find((entry) => {
        const [name = '', ...rest] = wordsOf(entry);
        return programName(name) === program && hasAll(usualWords([programName(name), ...rest]).slice(1), words);
      });
      if (broken && !isExcused && isInPlace(rule, invocation))
        return reportAtRule(
          `\`${abbreviate(invocation.words.join(' '))}\` runs the forbidden \`${broken}\`${insteadOf(rule)}.`,
        );
    }
  },
};
