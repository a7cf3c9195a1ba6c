import { abbreviate } from '../../core/strings.ts';
import { asList, splitNegated } from './globs.ts';
import type { Pattern, Settings } from './kind.ts';

export function joined(value: string | readonly string[] | undefined, conjunction: string): string {
  const items = asList(value);
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** Globs or names, of which those that start with "!" are exceptions. */
export function anyOf(value: string | readonly string[] | undefined, more: readonly string[] = []): string {
  const [wanted, excepted] = splitNegated(value);
  const exception = excepted.length + more.length > 0 ? ` (except ${joined([...excepted, ...more], 'and')})` : '';
  return `${joined(wanted, 'or') || 'the project'}${exception}`;
}

export function showPattern(pattern: Pattern): string {
  const code = typeof pattern === 'string' ? pattern : JSON.stringify(pattern);
  return `\`${abbreviate(code.trim().replace(/\s+/g, ' '), 120)}\``;
}

/** Names the place only where a rule has one. */
export function onlyIn(rule: Settings, place: string): string {
  return rule.in || rule.except ? `, in ${place}` : '';
}

export function quoted(value: string | readonly string[]): string[] {
  return asList(value).map((entry) => `\`${entry}\``);
}

export function insteadOf({ use }: Settings): string {
  return use ? `; use ${use}` : '';
}
