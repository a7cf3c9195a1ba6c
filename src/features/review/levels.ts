import type { Config } from '../../core/config.ts';
import type { Finding } from '../../core/finding.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { namesOf } from './rule-names.ts';

/** Gives findings the severities that the config sets for their rule and path, and drops those that it turns off. */
export function applyLevels(findings: readonly Finding[], { rules, overrides }: Config): Finding[] {
  const lastFirst = [{ in: ['**'], rules }, ...overrides]
    .filter((section) => Object.keys(section.rules).length > 0)
    .map((section) => ({
      covers: pathMatcher(section.in),
      levels: new Map(Object.entries(section.rules).map(([name, level]) => [name.toLowerCase(), level])),
    }))
    .reverse();

  return findings.flatMap((finding) => {
    const [level = finding.severity] = lastFirst
      .filter(({ covers }) => covers(finding.file ?? ''))
      .flatMap(({ levels }) => [...namesOf(finding), '*'].flatMap((name) => levels.get(name) ?? []));
    return level === 'off' ? [] : { ...finding, severity: level };
  });
}
