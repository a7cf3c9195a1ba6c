import { posix } from 'node:path';
import { groupBy } from '../../../core/strings.ts';
import type { Adr } from '../adr.ts';
import { nameOf } from '../read/file-name.ts';
import { citedAs, hasTakenEffect } from '../relate.ts';
import { seriesOf } from '../series.ts';
import { minor, type Problem, problem } from './problem.ts';

export function duplicateNumbers(adrs: readonly Adr[]): Problem[] {
  const numbered = adrs.filter(({ number }) => number !== null);
  // Letters in a prefix, as in ADR-UI-001, start a series of their own.
  const series = (path: string): string =>
    `${seriesOf(path)}/${nameOf(path)
      .prefix.toLowerCase()
      .replace(/adr|\W|_/g, '')}`;
  return [...groupBy(numbered, ({ path, number }) => `${series(path)}/${number}`).values()]
    .filter((group) => group.length > 1)
    .flatMap((group) =>
      group.map(({ path, number }) => {
        const others = group
          .slice(0, 6)
          .filter((other) => other.path !== path)
          .map((other) => posix.basename(other.path));
        return problem(
          'duplicate-number',
          path,
          1,
          `Duplicate number: ${others.join(', ')} is also number ${number}. Renumber one.`,
        );
      }),
    );
}

function citationProblems(adr: Adr, citation: Adr['citations'][number], other: Adr | undefined): Problem[] {
  const { relation, id, line, target } = citation;
  const found = (kind: string, message: string): Problem => problem(kind, adr.path, line, message);
  if (!other) return target ? [] : [found('dead-link', `The record names ${id}, which does not exist.`)];
  const fix = (old: Adr, successor: Adr): string => `Run "bylaw adr supersede ${old.id} ${successor.id}".`;
  if (relation === 'supersedes' && hasTakenEffect(adr) && !citedAs(other, 'supersededBy').includes(adr.id)) {
    const message = `One-sided supersession: ${adr.id} supersedes this record, which does not say so. ${fix(other, adr)}`;
    return [problem('one-sided-supersession', other.path, other.statusLine, message)];
  }
  if (relation !== 'supersededBy') return [];
  if (citedAs(other, 'supersededBy').includes(adr.id))
    return [found('conflicting-status', `This record and ${id} supersede each other.`)];
  const problems = citedAs(other, 'supersedes').includes(adr.id)
    ? []
    : [
        found(
          'one-sided-supersession',
          `One-sided supersession: ${id} does not say that it supersedes this record. ${fix(adr, other)}`,
        ),
      ];
  const isUndecided = other.status === 'proposed' || other.status === 'rejected';
  return isUndecided
    ? [
        ...problems,
        minor(found('conflicting-status', `Its successor ${id} is ${other.status}, so neither record is in force.`)),
      ]
    : problems;
}

/** Supersessions that only one record knows of, that go in a circle, or that name no record. */
export function supersessionProblems(adrs: readonly Adr[]): Problem[] {
  const byId = new Map(adrs.map((adr) => [adr.id, adr]));
  return adrs.flatMap((adr) => [
    ...adr.citations.flatMap((citation) =>
      citationProblems(adr, citation, citation.exists ? byId.get(citation.id) : undefined),
    ),
    ...(adr.status === 'superseded' && adr.supersededBy.length === 0
      ? [
          minor(
            problem(
              'one-sided-supersession',
              adr.path,
              adr.statusLine,
              'The record is superseded, but names no successor.',
            ),
          ),
        ]
      : []),
  ]);
}
