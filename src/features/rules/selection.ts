import { isAbsolute } from 'node:path';
import { LRUCache } from 'lru-cache';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { importLanguageOf } from '../../languages/extract.ts';
import { languageNamed, languageOfFile } from '../../languages/index.ts';
import { isManifest } from '../inventory/dependencies.ts';
import type { LoadedRule } from './rule.ts';
import { asList, kindOf, type Rule, type RuleKind } from './schema.ts';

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

/** A module may be named without its extension. */
export function matchesModule(matches: Matcher, path: string): boolean {
  return matches(path) || matches(path.replace(/\.\w+$/, ''));
}

export function isExcepted({ except }: Rule, path: string): boolean {
  return except !== undefined && globs(except)(path);
}

/** Whether `in` and `except` select a path. Bylaw's own files are selected only by name. */
export function governs(rule: Rule, path: string): boolean {
  if (isAbsolute(path)) return false;
  return (rule.in ? globs(rule.in)(path) : !path.startsWith('.bylaw/')) && !isExcepted(rule, path);
}

export function isInLanguage({ language }: Rule, path: string): boolean {
  return language === undefined || languageOfFile(path) === languageNamed(language);
}

/** `*.pem` forbids such a file in any folder. */
function forbiddenFiles(rule: Rule): Matcher {
  return globs(asList(rule['forbid-file']).map((glob) => glob.replace(/^(!?)(\*[^/]+)$/, '$1**/$2')));
}

const isSource = (_rule: Rule, path: string): boolean => importLanguageOf(path) !== undefined;
const always = (): boolean => true;

const CONCERNS: Record<RuleKind, (rule: Rule, path: string) => boolean> = {
  'forbid-import': isSource,
  layers: (rule, path) => isSource(rule, path) && matchesModule(globs(rule.layers?.flat()), path),
  independent: (rule, path) => isSource(rule, path) && matchesModule(globs(rule.independent), path),
  'no-cycles': isSource,
  'forbid-pattern': isInLanguage,
  'require-pattern': isInLanguage,
  'forbid-text': always,
  'require-text': always,
  // Whoever writes code should know what they may not add for it.
  'forbid-dependency': (rule, path) => isManifest(path) || isSource(rule, path),
  'require-dependency': (_rule, path) => isManifest(path),
  'file-names': always,
  'require-file': (rule, path) => globs(rule['require-file'])(path),
  'forbid-file': (rule, path) => forbiddenFiles(rule)(path),
};

/** Whether a rule has anything to say about a path, which need not exist. No file is read. */
export function bearsOn(rule: Rule, path: string): boolean {
  return governs(rule, path) && CONCERNS[kindOf(rule)](rule, path);
}

/** The rules in force that bear on a path, binding ones first. */
export function rulesForPath(rules: readonly LoadedRule[], path: string): LoadedRule[] {
  const governing = rules.filter(({ definition, state }) => state !== 'off' && bearsOn(definition, path));
  return governing.sort((a, b) => Number(a.state === 'proposed') - Number(b.state === 'proposed'));
}
