import { compileRegex } from '../../core/regex.ts';
import { abbreviate } from '../../core/strings.ts';
import { withinTime } from './time-limit.ts';

export const TYPES = 'build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test';
const CONVENTIONAL = new RegExp(`^(${TYPES})(\\([^()\\n]+\\))?!?: \\S`, 'i');
/** Git writes these itself. */
const GENERATED = /^(Merge |Revert "|Reapply "|(fixup|squash|amend)! )/;

/** How a message breaks the `commit-message` rule `id`, if it does. */
export function messageFault(
  value: string,
  id: string,
  message: { text: string; commit?: string },
): string | undefined {
  // `^` and `$` mean the start and the end of the first line, unless the expression asks for every line with (?m).
  const { source, flags } = value === 'conventional' ? CONVENTIONAL : compileRegex(value);
  const regex = new RegExp(source, flags.replace('g', '').replace('m', value.startsWith('(?m') ? 'm' : ''));
  const whole = message.text.replaceAll('\r\n', '\n').trim();
  const [subject = ''] = whole.split('\n');
  const isKept = withinTime(
    id,
    'a commit message',
    () => regex.test(whole) || (value.endsWith('$') && !/\(\?!/.test(value) && regex.test(subject)),
  );
  if (isKept || GENERATED.test(subject)) return undefined;
  const owner = message.commit ? ` of ${message.commit.slice(0, 7)}` : '';
  const fault = value === 'conventional' ? 'is not a conventional commit' : `does not match /${value}/`;
  return `The message${owner}, "${abbreviate(subject)}", ${fault}.`;
}
