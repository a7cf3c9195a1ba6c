// The guard judges every command with this, so it loads neither the rule engine nor its schemas.
import { posix } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { abbreviate } from '../../core/strings.ts';
import { asList, governs } from './globs.ts';
import type { Settings, Texts } from './kind.ts';
import { type Invocation, programName, readShellLine, usualWords } from './shell.ts';
import { insteadOf } from './wording.ts';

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

/** How a shell line breaks a `forbid-command` rule, if it does. */
export function commandFault(
  value: Texts,
  rule: Settings,
  command: { line: string; cwd?: string },
): string | undefined {
  for (const invocation of readShellLine(command.line, command.cwd)) {
    const [program, ...words] = usualWords(invocation.words);
    const isExcused = asList(rule.unless).some((entry) => hasAll(wordsOf(entry), [...invocation.wrapped, ...words]));
    const broken = asList(value).find((entry) => {
      const [name = '', ...rest] = wordsOf(entry);
      return programName(name) === program && hasAll(usualWords([programName(name), ...rest]).slice(1), words);
    });
    if (broken && !isExcused && isInPlace(rule, invocation))
      return `\`${abbreviate(invocation.words.join(' '))}\` runs the forbidden \`${broken}\`${insteadOf(rule)}.`;
  }
  return undefined;
}
