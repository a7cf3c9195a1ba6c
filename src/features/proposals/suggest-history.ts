import type { Commit } from '../../core/git/log.ts';
import type { Scope } from '../../core/scope.ts';
import { abbreviate, oneLine } from '../../core/strings.ts';
import type { Adr } from '../decisions/adr.ts';
import { compact, ruleId } from '../prose/draft.ts';
import { decisionSentences } from '../prose/sentences.ts';
import { stancesOf } from '../prose/stances.ts';
import { type ChangeOfCourse, changesOfCourse, namesPackage } from './changes-of-course.ts';
import type { Suggestion } from './suggest-change.ts';

const LONGEST_REASON = 400;
/** Trailers, the list of a squashed branch's commits, and the comments and headings of a pull request's template. */
const NO_REASON = /^([\w-]+-by:|[*#<-]|(close|fixe|resolve)s\b|https?:|\W*generated with)/i;

/** The first paragraph of a commit's body that is prose. */
function reasonIn({ body }: Commit): string | undefined {
  const reason = body
    .split(/\n\s*\n/)
    .map(oneLine)
    .find((paragraph) => paragraph.length > 30 && !NO_REASON.test(paragraph));
  return reason && abbreviate(reason, LONGEST_REASON);
}

const cite = ({ hash, date }: Commit): string => `${hash.slice(0, 10)} (${date.slice(0, 10)})`;

function draftOf({ from, to, removed, commits }: ChangeOfCourse, live: readonly Adr[]): Suggestion {
  const quotes = commits.flatMap((commit) => [
    `> ${commit.subject} — commit ${cite(commit)}`,
    ...[reasonIn(commit) ?? []].flat().map((reason) => `> ${reason}`),
  ]);
  const packages = [...new Set(removed.map(({ name }) => name))];
  const supersedes = live
    .filter((adr) => stancesOf(adr).chosen.some(({ technology }) => technology.name === from))
    .map(({ id }) => id);
  return {
    title: to ? `Use ${to} instead of ${from}` : `Do without ${from}`,
    context: [
      to
        ? `The project moved from ${from} to ${to}, and no record says so.`
        : `The project gave up ${from}, and no record says so.`,
      ...quotes,
    ].join('\n\n'),
    decision: to ? `We use ${to} instead of ${from}.` : `We do not use ${from}.`,
    consequences: `Bringing ${from} back would undo that work.`,
    evidence: [
      ...commits.map((commit) => `Commit ${cite(commit)}: ${commit.subject}`),
      ...removed.slice(0, 2).map(({ name, file }) => `${name} left ${file}`),
    ],
    rules: packages.length > 0 ? [{ id: ruleId('no', from), 'forbid-dependency': compact(packages) }] : [],
    ...(supersedes.length > 0 && { supersedes }),
  };
}

/** Drafts for the changes of course in git's history that no record, and none of these titles, speaks of. */
export async function suggestFromHistory(
  scope: Scope,
  adrs: readonly Adr[],
  titles: readonly string[],
): Promise<Suggestion[]> {
  const live = adrs.filter(({ standing }) => standing !== 'retired');
  const said = [...titles, ...live.flatMap(decisionSentences).map(({ text }) => text)].join('\n');
  return (await changesOfCourse(scope))
    .filter(({ from, to }) => !(to ? namesPackage(said, to) : said.includes(`Do without ${from}`)))
    .map((change) => draftOf(change, live));
}
