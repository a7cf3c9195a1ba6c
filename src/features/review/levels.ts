import type { Config } from '../../core/config.ts';
import type { Finding } from '../../core/finding.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { namesOf } from './rule-names.ts';

/** The level that the config sets in a file for a rule, which goes by these names in lower case. */
export type LevelFinder = (names: readonly string[], file: string) => Config['rules'][string] | undefined;

export function levelFinder({ rules, overrides }: Config): LevelFinder {
  const lastFirst = [{ in: ['**'], rules }, ...overrides]
    .filter((section) => Object.keys(section.rules).length > 0)
    .map((section) => ({
      covers: pathMatcher(section.in),
      levels: new Map(Object.entries(section.rules).map(([name, level]) => [name.toLowerCase(), level])),
    }))
    .reverse();
  return (names, file) =>
    lastFirst
      .filter(({ covers }) => covers(file))
      .flatMap(({ levels }) => [...names, '*'].flatMap((name) => levels.get(name) ?? []))[0];
}

/** Gives findings the severities that the config sets for their rule and path, and drops those that it turns off. */
export function applyLevels(findings: readonly Finding[], config: Config): Finding[] {
  const levelOf = levelFinder(config);
  return findings.flatMap((finding) => {
    const level = levelOf(namesOf(finding), finding.file ?? '') ?? finding.severity;
    return level === 'off' ? [] : { ...finding, severity: level };
  });
}
