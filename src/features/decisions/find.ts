import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import type { Adr } from './adr.ts';
import { stemOf } from './read/file-name.ts';

/** Every record that a name could mean. */
export function adrsNamed(adrs: readonly Adr[], wanted: string): Adr[] {
  const name = wanted.trim().normalize('NFC').replace(/^\.\//, '').toLowerCase();
  const digits = /^(?:adr)?[-_ #]{0,2}(\d+)$/.exec(name)?.[1];
  const tests: ((adr: Adr) => boolean)[] = [
    ({ id, path }) => id === wanted || path === wanted,
    ({ number }) => digits !== undefined && number === Number(digits),
    ({ path }) => {
      const full = `/${path.normalize('NFC').toLowerCase()}`;
      return full.endsWith(`/${name}`) || full.replace(/\.\w+$/, '').endsWith(`/${name}`);
    },
    ({ title }) => title.toLowerCase() === name,
    ({ path }) => /\d$/.test(name) && stemOf(path).toLowerCase().replace(/[._ ]/g, '-').startsWith(`${name}-`),
  ];
  const test = tests.find((each) => adrs.some(each));
  return test ? adrs.filter(test) : [];
}

/** The one record that an id, a number (`7`, `0007`, `ADR-0007`), a path or a title names. */
export function findAdr(adrs: readonly Adr[], wanted: string): Adr {
  const found = adrsNamed(adrs, wanted);
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1) {
    const ids = found.map(({ id }) => id);
    const message = `"${abbreviate(wanted)}" names ${ids.length} records: ${ids.slice(0, 20).join(', ')}.`;
    throw new BylawError('invalid_argument', message, ['Give the whole id of the one that you mean.'], { ids });
  }
  const near = nearest(
    wanted,
    adrs.map(({ id }) => id),
  );
  throw new BylawError('not_found', `There is no decision record "${abbreviate(wanted)}".`, [
    near.length > 0
      ? `The nearest are ${near.join(', ')}.`
      : 'The project has none yet. Start one with "bylaw adr new TITLE".',
  ]);
}
