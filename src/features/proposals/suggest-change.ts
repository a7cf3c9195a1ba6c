import type { Adr } from '../decisions/adr.ts';
import type { DecisionData } from '../decisions/write/render.ts';
import type { ProjectLayout } from '../inventory/layout.ts';
import type { Technology } from '../inventory/technologies.ts';
import { technologiesInSnippet } from '../inventory/usage.ts';
import { compact, namesOf, ruleId } from '../prose/draft.ts';
import { sentencesOf } from '../prose/sentences.ts';
import { stancesIn, stancesOf } from '../prose/stances.ts';
import { roles } from '../prose/tables.ts';
import type { Rule } from '../rules/schema.ts';

export interface Change {
  beforeCode?: string;
  afterCode?: string;
  changeDescription?: string;
  commitMessages?: readonly string[];
}

/** A draft that `generate_adr_from_decision` takes as it is. */
export interface Suggestion extends DecisionData {
  evidence: string[];
  rules: Rule[];
  /** Records that chose what the change gives up. */
  supersedes?: string[];
}

/** Technologies, each with what shows that the change takes it up or gives it up. */
type Moves = Record<'added' | 'removed', Map<Technology, string>>;

function movesIn({ beforeCode = '', afterCode, changeDescription, commitMessages = [] }: Change): Moves {
  const [before, after] = [technologiesInSnippet(beforeCode), technologiesInSnippet(afterCode ?? beforeCode)];
  const onlyIn = (these: typeof before, those: typeof before, verb: string): Map<Technology, string> =>
    new Map(
      [...these]
        .filter(([technology]) => !those.has(technology))
        .map(([technology, line]) => [technology, `${verb}: ${line}`]),
    );
  const moves = { added: onlyIn(after, before, 'Added'), removed: onlyIn(before, after, 'Removed') };
  for (const message of [changeDescription ?? '', ...commitMessages]) {
    const subject =
      message
        .trim()
        .split('\n')[0]
        ?.replace(/^\w+(\([^)]*\))?!?: /, '') ?? '';
    const { chosen, ruledOut } = stancesIn(
      sentencesOf({
        text: subject.replace(/^(add(ed)?|introduced?|switch(ed)? to|migrated? to|moved? to) /i, 'Use '),
        line: 1,
      }),
    );
    const said = `Said: ${subject}`;
    for (const { technology } of chosen) moves.added.set(technology, moves.added.get(technology) ?? said);
    for (const { term, limit } of ruledOut)
      if (term.technology && !limit) moves.removed.set(term.technology, moves.removed.get(term.technology) ?? said);
  }
  return moves;
}

function banOf(technology: Technology, layout: ProjectLayout): Rule[] {
  const packages = namesOf(technology, 'packages', layout);
  return packages.length > 0 ? [{ id: ruleId('no', technology.name), 'forbid-dependency': compact(packages) }] : [];
}

function describeMove({ name, category }: Technology, replaced: readonly Technology[], description = ''): DecisionData {
  const old = replaced.map((other) => other.name).join(' and ');
  const move = old ? `replaces ${old} with` : 'brings in';
  return {
    title: old ? `Use ${name} instead of ${old}` : `Use ${name} as ${roles()[category]}`,
    context: `${description}\n\nA change ${move} ${name}, and no record says why.`.trim(),
    decision: old ? `We use ${name} instead of ${old}.` : `We use ${name}.`,
    consequences: old ? `Code that still uses ${old} has to move to ${name}.` : `The project depends on ${name}.`,
  };
}

/** Drafts for what a change replaces, and for what it brings in that deserves a record. */
export function suggestFromChange(
  change: Change,
  adrs: readonly Adr[],
  recorded: ReadonlySet<Technology>,
  layout: ProjectLayout,
): Suggestion[] {
  const { added, removed } = movesIn(change);
  const live = adrs.filter(({ standing }) => standing !== 'retired');
  const choosing = (wanted: Technology): Adr[] =>
    live.filter((adr) => stancesOf(adr).chosen.some(({ technology }) => technology === wanted));
  const isTurnedDown = (wanted: Technology): boolean =>
    live.some((adr) => stancesOf(adr).ruledOut.some(({ term }) => term.technology === wanted));
  return [...added].flatMap(([technology, shown]): Suggestion[] => {
    const { category } = technology;
    const replaced = [...removed.keys()].filter((other) => other.category === category);
    const isSettled =
      choosing(technology).length > 0 ||
      (recorded.has(technology) && !isTurnedDown(technology) && replaced.length === 0);
    if (isSettled || (replaced.length === 0 && !roles()[category])) return [];
    const supersedes = [...new Set(replaced.flatMap(choosing).map(({ id }) => id))];
    const draft = {
      ...describeMove(technology, replaced, change.changeDescription),
      evidence: [...new Set([shown, ...replaced.flatMap((other) => removed.get(other) ?? [])])],
      rules: replaced.flatMap((other) => banOf(other, layout)),
    };
    return [supersedes.length > 0 ? { ...draft, supersedes } : draft];
  });
}
