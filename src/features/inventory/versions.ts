import { intersects, minVersion, subset, validRange } from 'semver';
import type { Dependency } from './dependency.ts';

const CLAUSE = /(===?|~=|~>|!=|[<>]=?|[=^~])?\s*v?(\d+(?:\.(?:\d+|[*xX+]))*|[*xX])[\w.+-]*/g;

function numbersOf(version: string): number[] {
  return version
    .split('.')
    .filter((part) => /^\d/.test(part))
    .slice(0, 3)
    .map(Number);
}

/** One clause of PEP 440, Poetry, Cargo or Gradle in npm's notation. A pre-release counts as its release. */
function clauseToSemver(operator: string, version: string, bare: string): string {
  const numbers = numbersOf(version);
  const partial = numbers.join('.');
  const full = [...numbers, 0, 0].slice(0, 3).join('.');
  if (operator === '!=' || partial === '') return '*';
  if (/\D$/.test(version) && !/[<>]/.test(operator)) return partial;
  if (operator === '~=' || operator === '~>') return `>=${full} ${numbers.slice(0, -1).join('.')}`;
  // npm reads ">1.2" as ">=1.3.0"; the others mean what they say.
  if (/[<>]/.test(operator)) return operator + full;
  if (operator.startsWith('==')) return full;
  return (operator === '=' ? '' : operator || bare) + partial;
}

function intervalToSemver(interval: RegExpExecArray): string {
  const [, open, low, comma, high, close] = interval;
  if (!comma) return clauseToSemver('=', low ?? '', '');
  const lower = clauseToSemver(open === '[' ? '>=' : '>', low ?? '', '');
  return `${lower} ${clauseToSemver(close === ']' ? '<=' : '<', high ?? '', '')}`;
}

/** A range in any ecosystem's notation as a semver range, or nothing if it names no versions, as a git URL does. */
export function toSemver(range: string, bare: '' | '^' = ''): string | undefined {
  const text = range.trim();
  if (text === '' || text === 'latest' || text === '+') return '*';
  const interval = /^([[(])\s*([\w.-]*)\s*(?:(,)\s*([\w.-]*)\s*)?([\])])$/.exec(text);
  if (interval) return validRange(intervalToSemver(interval)) ?? undefined;
  if (text.includes(' - ')) return validRange(text) ?? undefined;
  if (/[^\s,|]/.test(text.replace(CLAUSE, ''))) return undefined;
  const translated = text.replace(CLAUSE, (_clause, operator: string | undefined, version: string) =>
    clauseToSemver(operator ?? '', version, bare),
  );
  return validRange(translated.replaceAll(',', ' ')) ?? undefined;
}

/**
 * Whether every version that an entry allows lies in `required`; for a runtime, whether its oldest does.
 * Nothing if the manifest does not say, as when a parent POM or a workspace holds the version.
 */
export function isWithinRange({ version, ecosystem, group }: Dependency, required: string): boolean | undefined {
  if (version === '' && ecosystem === 'maven') return undefined;
  const declared = toSemver(version, ecosystem === 'cargo' ? '^' : '');
  const wanted = toSemver(required);
  if (!declared || !wanted) return undefined;
  if (group === 'runtime') {
    // ".python-version: 3.12" installs the newest 3.12, so any 3.12 will do.
    const oldest = /^v?\d+(\.\d+)?$/.test(version) ? toSemver(version) : minVersion(declared)?.version;
    return oldest !== undefined && intersects(oldest, wanted);
  }
  const excluded = [...required.matchAll(CLAUSE)].filter(
    ([clause, operator]) => operator === '!=' && !version.includes(clause),
  );
  if (excluded.some(({ 2: banned = '' }) => intersects(declared, numbersOf(banned).join('.')))) return false;
  // semver closes "^1" with "<2.0.0-0", which it does not see as inside "<2.0.0".
  const released = (range: string): string => range.replaceAll('-0', '');
  return subset(released(declared), released(wanted));
}
