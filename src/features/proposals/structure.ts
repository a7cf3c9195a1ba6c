import { lazy } from '../../core/async.ts';
import type { ProjectLayout } from '../inventory/layout.ts';
import type { Clause } from '../prose/clauses.ts';
import { compact, globOf, placeName, ruleId } from '../prose/draft.ts';
import { EVERYONE, NEGATION } from '../prose/stances.ts';
import type { Rule } from '../rules/schema.ts';
import { importTargets, placeOf, placesOf, splitList } from './places.ts';

const VERB =
  '(?:directly )?(?:imports?(?: anything)?(?: from)?|depends? (?:directly )?(?:up)?on|references?|know about)';
const PASSIVE = '(?:imported|used|accessed)';

const patterns = lazy(() => {
  const all = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, 'i'));
  return {
    bans: all(
      `^(?<from>.*?) ?\\b${NEGATION} ${VERB} (?<to>.+)`,
      `^(?:no|nothing in) (?<from>.+?) (?:may|can|should|shall) ${VERB} (?<to>.+)`,
      `^(?<from>.+?) (?:has|have|must have) no (?:dependenc(?:y|ies) on|imports? (?:of|from)) (?<to>.+)`,
      `^(?<to>.+?) ${NEGATION} be imported (?:by|from|in|into) (?<from>.+)`,
    ),
    monopolies: all(
      `^only (?<owner>.+?) (?:may|can|should|is allowed to|are allowed to) (?:${VERB}|use) (?<to>.+)`,
      `^(?<to>.+?) (?:may|must|can|should|is|are) (?:only be ${PASSIVE}|only ${PASSIVE}|(?:be )?${PASSIVE} only) (?:by|from|in|within|inside) (?<owner>.+)`,
      `^(?:we )?${NEGATION} (?:${VERB}|use) (?<to>.+?) outside(?: of)? (?<owner>.+)`,
    ),
  };
});

function groupsOf(list: readonly RegExp[], text: string): Record<string, string | undefined> | undefined {
  // What follows a colon or a second verb is another statement.
  const statement = text
    .replace(/^[^:⟦]{1,30}: /, '')
    .replace(/(?::| [-–—]|,? and (?:must|should|may|will|it|they|is)) .*/, '');
  return list.map((pattern) => pattern.exec(statement)?.groups).find(Boolean);
}

function forbidding(
  phrase: string,
  clause: Clause,
  layout: ProjectLayout,
): { names: string[]; 'forbid-import': string | string[] } | undefined {
  const found = splitList(phrase).flatMap((each) => importTargets(each, clause, layout));
  if (found.length === 0) return undefined;
  return {
    names: found.map(({ name }) => placeName(name)).slice(0, 2),
    'forbid-import': compact(found.flatMap(({ targets }) => targets)),
  };
}

function importBan(clause: Clause, layout: ProjectLayout): Rule[] {
  const { from, to = '' } = groupsOf(patterns().bans, clause.text) ?? {};
  if (from === undefined || /\b(except|other than|outside|apart from)\b/i.test(clause.text)) return [];
  const places = placesOf(from.replace(/^(?:an?|each) /i, ''), clause, layout);
  const names = places.map(placeName);
  if (/^(each other|one another|(an)?other )/i.test(to)) {
    const folders = places.length === 1 ? `${places[0]}/*` : places;
    return places.length > 0 ? [{ id: ruleId(...names, 'are independent'), independent: folders }] : [];
  }
  const { names: targets = [], ...kind } = forbidding(to, clause, layout) ?? {};
  if (targets.length === 0 || (places.length === 0 && !EVERYONE.test(from))) return [];
  return [
    { id: ruleId(...names, 'no', ...targets), ...(places.length > 0 && { in: compact(places.map(globOf)) }), ...kind },
  ];
}

function monopoly(clause: Clause, layout: ProjectLayout): Rule[] {
  const { owner = '', to = '' } = groupsOf(patterns().monopolies, clause.text) ?? {};
  const owners = placesOf(owner, clause, layout);
  const { names = [], ...kind } = forbidding(to, clause, layout) ?? {};
  if (owners.length === 0 || names.length === 0) return [];
  // A folder may always import itself.
  const except = compact([...owners, ...placesOf(to, clause, layout)].map(globOf));
  return [{ id: ruleId(...names, 'only in', ...owners.map(placeName)), except, ...kind }];
}

/** "web → services → domain", in a sentence about layers or dependencies. */
function layers(clause: Clause, layout: ProjectLayout): Rule[] {
  const chain = /(?:[\w⟦⟧-]+ ?(?:→|->|=>) ?)+[\w⟦⟧-]+/.exec(clause.text)?.[0].split(/ ?(?:→|->|=>) ?/);
  const listed = /\b(?:top to bottom|top first|highest to lowest)\)?(?:,? are|,? is)?[:,]? (.+)/i.exec(
    clause.text,
  )?.[1];
  const isAboutLayers = /layer|depend|import/i.test(`${clause.sentence.leadIn} ${clause.text}`);
  const places = (chain ?? splitList(listed ?? '')).map((each) => placeOf(each, clause, layout));
  if (!isAboutLayers || places.length < 2 || !places.every((place) => place !== undefined)) return [];
  return [{ id: ruleId('layers', ...places.map(placeName)), layers: places }];
}

/** The rules about who imports whom that a clause states. Each place that it names must exist in the project. */
export function structureRules(clause: Clause, layout: ProjectLayout): Rule[] {
  return [monopoly, importBan, layers].map((read) => read(clause, layout)).find((rules) => rules.length > 0) ?? [];
}
