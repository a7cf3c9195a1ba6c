import { posix } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { intersects } from 'semver';
import { groupBy } from '../../../core/strings.ts';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { toSemver } from '../../inventory/versions.ts';
import { type Place, showPlace } from '../place.ts';
import { packageOf, roleOf, type Survey } from '../survey.ts';
import { type Mismatch, MOST_PLACES } from './mismatch.ts';
import { type Runtime, releaseEntry } from './runtimes.ts';

/** The numbers that name a pin's release: none for `lts/*`, and fewer than usual for a tag such as `python:3`. */
function releaseOf({ name, version }: Runtime): string[] {
  const plain = name === 'java' ? version.replace(/^1\./, '') : version;
  return /^v?(\d+(?:\.\d+)*)/.exec(plain)?.[1]?.split('.').slice(0, releaseEntry(name)?.numbers) ?? [];
}

function mayAgree(a: Runtime, b: Runtime): boolean {
  const other = releaseOf(b);
  return releaseOf(a).every((number, index) => number === (other[index] ?? number));
}

const show = (runtime: Runtime): string => `${runtime.version} in ${showPlace(runtime)}`;

function mismatch(kind: Mismatch['kind'], message: string, involved: readonly Runtime[]): Mismatch {
  const evidence = involved.slice(0, MOST_PLACES).map(({ file, line }): Place => ({ file, line }));
  return { kind, name: involved[0]?.name ?? '', severity: 'important', message, evidence };
}

/** Those of `candidates` that lie in the nearest folder above a file. */
function nearestTo({ file }: Runtime, candidates: readonly Runtime[]): Runtime[] {
  const byFolder = groupBy(candidates, (each) => posix.dirname(each.file));
  return (
    foldersAbove(file)
      .map((folder) => byFolder.get(folder))
      .find(Boolean) ?? []
  );
}

function outsideRanges(all: readonly Runtime[]): Mismatch[] {
  const ranges = all.filter(({ source }) => source === 'manifest');
  const excludes = (range: Runtime, pin: Runtime): boolean => {
    // A bare version in go.mod, Cargo.toml or a POM is the oldest that will do.
    const isMinimum = /^\d/.test(range.version) && ['go', 'rust', 'java'].includes(range.name);
    const allowed = toSemver(isMinimum ? `>=${releaseOf(range).join('.')}` : range.version);
    const pinned = pin.name === 'java' ? releaseOf(pin)[0] : /^v?(\d+(?:\.\d+){0,2})/.exec(pin.version)?.[1];
    return allowed !== undefined && pinned !== undefined && !intersects(pinned, allowed);
  };
  return all
    .filter(({ source }) => source !== 'manifest')
    .flatMap((pin) => {
      const near = nearestTo(pin, ranges);
      // A pin above every manifest, as in CI, may be for any one of the packages.
      const [range] =
        near.length > 0
          ? near.filter((each) => excludes(each, pin))
          : ranges.every((each) => excludes(each, pin))
            ? ranges
            : [];
      return range
        ? mismatch(
            'unsupported-version',
            `${pin.name} is ${show(pin)}, but ${showPlace(range)} requires ${range.version}.`,
            [pin, range],
          )
        : [];
    });
}

/** CI may try many releases, so it need only include a pin's. Packages of a monorepo may differ from each other. */
function conflicts(survey: Survey, all: readonly Runtime[]): Mismatch[] {
  const inCi = all.filter(({ source }) => source === 'ci');
  const versionFiles = all.filter(({ source }) => source === 'version-file');
  const pins = all.filter(
    ({ source, file }) => (source === 'image' || source === 'version-file') && roleOf(file) !== 'tests',
  );
  const byPackage = groupBy(pins, ({ file }) => packageOf(survey, file));
  const reported = new Set<Runtime>();
  return pins.toReversed().flatMap((pin) => {
    const local = new Set([...nearestTo(pin, versionFiles), ...(byPackage.get(packageOf(survey, pin.file)) ?? [])]);
    const others = [
      ...[...local].filter((other) => !mayAgree(pin, other) && !reported.has(other)),
      ...(inCi.some((other) => mayAgree(pin, other)) ? [] : inCi),
    ];
    const distinct = uniqBy(others, ({ version }) => version);
    if (distinct.length === 0) return [];
    reported.add(pin);
    const shown = distinct
      .slice(0, MOST_PLACES - 1)
      .map(show)
      .join(' and ');
    return mismatch('version-conflict', `${pin.name} is ${show(pin)}, but ${shown}.`, [pin, ...distinct]);
  });
}

export function versionMismatches(survey: Survey, runtimes: readonly Runtime[]): Mismatch[] {
  return [...groupBy(runtimes, ({ name }) => name).values()].flatMap((own) => [
    ...outsideRanges(own),
    ...conflicts(survey, own),
  ]);
}
