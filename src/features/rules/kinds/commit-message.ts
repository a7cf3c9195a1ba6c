import { compileRegex } from '../../../core/regex.ts';
import type { Scope } from '../../../core/scope.ts';
import { abbreviate } from '../../../core/strings.ts';
import { regexFault } from '../faults.ts';
import { type Kind, text } from '../kind.ts';
import { withinTime } from '../time-limit.ts';

export const TYPES = 'build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test';
const CONVENTIONAL = new RegExp(`^(${TYPES})(\\([^()\\n]+\\))?!?: \\S`, 'i');
/** Git writes these itself. */
const GENERATED = /^(Merge |Revert "|Reapply "|(fixup|squash|amend)! )/;

export const commitMessage: Kind<string> = {
  value: text.describe('"conventional", or a regular expression that each commit message must match.'),
  judges: 'message',
  describe: (value) =>
    value === 'conventional'
      ? `Commit messages must start with a type, as in "fix(api): …": one of ${TYPES.replaceAll('|', ', ')}`
      : `Commit messages must match /${value}/`,
  fault: (value) => regexFault('commit-message', value),
  concerns: () => false,
  async check(value, { rule, scope, reportAtRule }) {
    const typed = scope.command ? (await import('../shell.ts')).readShellLine(scope.command.line) : [];
    const messages: NonNullable<Scope['messages']> = [
      ...(scope.messages ?? []),
      ...typed.flatMap(({ message }) => (message ? { text: message } : [])),
    ];
    // `^` and `$` mean the start and the end of the first line, unless the expression asks for every line with (?m).
    const { source, flags } = value === 'conventional' ? CONVENTIONAL : compileRegex(value);
    const regex = new RegExp(source, flags.replace('g', '').replace('m', value.startsWith('(?m') ? 'm' : ''));
    for (const message of messages) {
      const whole = message.text.replaceAll('\r\n', '\n').trim();
      const [subject = ''] = whole.split('\n');
      const isKept = withinTime(
        rule.id,
        'a commit message',
        () => regex.test(whole) || (value.endsWith('$') && !/\(\?!/.test(value) && regex.test(subject)),
      );
      if (isKept || GENERATED.test(subject)) continue;
      const owner = message.commit ? ` of ${message.commit.slice(0, 7)}` : '';
      const fault = value === 'conventional' ? 'is not a conventional commit' : `does not match /${value}/`;
      reportAtRule(`The message${owner}, "${abbreviate(subject)}", ${fault}.`);
    }
  },
};
