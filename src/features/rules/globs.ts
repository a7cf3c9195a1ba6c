import { isAbsolute } from 'node:path';
import { LRUCache } from 'lru-cache';
import { pathMatcher } from '../../core/workspace/globs.ts';
import type { Settings } from './kind.ts';

/** Wherever a rule takes a list, one value will do. */
export function asList(value: string | readonly string[] | undefined): readonly string[] {
  return typeof value === 'string' ? [value] : (value ?? []);
}

export type Matcher = (path: string) => boolean;

const matchers = new LRUCache<string, Matcher>({ max: 10_000 });

/** Splits a list into its entries and its exceptions, which start with "!". */
export function splitNegated(list: string | readonly string[] | undefined): [wanted: string[], excepted: string[]] {
  const entries = asList(list);
  return [
    entries.filter((entry) => !entry.startsWith('!')),
    entries.flatMap((entry) => (entry.startsWith('!') ? entry.slice(1) : [])),
  ];
}

/** Matches paths against globs and their exceptions. Exceptions alone mean every other path. */
export function globs(list: string | readonly string[] | undefined): Matcher {
  const key = typeof list === 'string' ? list : asList(list).join('\0');
  const known = matchers.get(key);
  if (known) return known;
  const [wanted, excepted] = splitNegated(list).map((part) => (part.length > 0 ? pathMatcher(part) : undefined));
  const matches: Matcher = (path) => (wanted?.(path) ?? true) && !excepted?.(path);
  matchers.set(key, matches);
  return matches;
}

/** The same, where `*.pem` means such a file in any folder. */
export function anywhere(list: string | readonly string[]): Matcher {
  return globs(asList(list).map((glob) => glob.replace(/^(!?)(\*[^/]+)$/, '$1**/$2')));
}

/** A module may be named without its extension. */
export function matchesModule(matches: Matcher, path: string): boolean {
  return matches(path) || matches(path.replace(/\.\w+$/, ''));
}

export function isExcepted({ except }: Settings, path: string): boolean {
  return except !== undefined && globs(except)(path);
}

/** Whether `in`, `within` and `except` select a path. Bylaw's own files are selected only by name. */
export function governs(rule: Settings, path: string): boolean {
  if (isAbsolute(path)) return false;
  return (
    (rule.in ? globs(rule.in)(path) : !path.startsWith('.bylaw/')) &&
    (rule.within === undefined || globs(rule.within)(path)) &&
    !isExcepted(rule, path)
  );
}
