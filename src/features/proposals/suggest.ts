import type { Scope } from '../../core/scope.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { wholeProject } from '../compliance/bylaws.ts';
import { stackOf } from '../compliance/drift.ts';
import type { Adr } from '../decisions/adr.ts';
import { type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { citeEvidence, type Evidence, technologiesInUse } from '../inventory/in-use.ts';
import { surveyLayout } from '../inventory/layout.ts';
import { findMentions } from '../inventory/mentions.ts';
import type { Technology } from '../inventory/technologies.ts';
import { ruleId } from '../prose/draft.ts';
import { decisionSentences } from '../prose/sentences.ts';
import { describeRule } from '../rules/describe.ts';
import type { Rule } from '../rules/schema.ts';
import { proposeRules } from './propose.ts';
import { type Change, type Suggestion, suggestFromChange } from './suggest-change.ts';
import { suggestFromHistory } from './suggest-history.ts';

export interface SuggestOptions extends LoadOptions, Change {
  analysisType?: 'implicit_decisions' | 'code_changes' | 'comprehensive';
  /** The titles of records that are kept elsewhere. */
  existingAdrs?: readonly string[];
}

/** Whatever a live record's title or decision names has been thought about, and needs no new record. */
function recordedIn(adrs: readonly Adr[], titles: readonly string[]): Set<Technology> {
  const texts = adrs
    .filter(({ standing }) => standing !== 'retired')
    .flatMap((adr) => [...decisionSentences(adr).map(({ text }) => text), ...adr.ruleBlocks.map(({ text }) => text)]);
  return new Set([...texts, ...titles].flatMap(findMentions).map(({ technology }) => technology));
}

/** That the project uses a technology is no decision. That it keeps it to one place is. */
function confinementDrafts(technology: Technology, shown: Evidence, regular: readonly Rule[]): Suggestion[] {
  const { name } = technology;
  const confined = regular.filter(({ id }) => id.startsWith(ruleId(name, 'only in')));
  if (confined.length === 0) return [];
  return [
    {
      title: `Keep ${name} to the code that uses it today`,
      context: `Only one part of the project imports ${name}, and nothing keeps it so.`,
      decision: confined.map(describeRule).join(' '),
      consequences: `${name} can be replaced, or left out of a test, without touching the rest.`,
      evidence: [citeEvidence(shown), ...confined.flatMap(({ message }) => message ?? [])],
      rules: confined,
    },
  ];
}

function structureDraft(rules: readonly Rule[]): Suggestion[] {
  const directions = rules.filter(({ id }) => /-stays-below(-\d+)?$/.test(id));
  if (directions.length === 0) return [];
  return [
    {
      title: 'Keep imports between the main folders one-way',
      context: 'Imports between these folders go in one direction today, and nothing keeps it so.',
      decision: directions.map((rule) => `- ${describeRule(rule).replace(/\S+\*\*/g, '`$&`')}`).join('\n'),
      consequences: 'A lower folder can be changed and tested without the folders above it.',
      evidence: directions.flatMap(({ message }) => message ?? []),
      rules: [...directions],
    },
  ];
}

async function suggestFromProject(
  scope: Scope,
  recorded: ReadonlySet<Technology>,
  options: LoadOptions,
): Promise<Suggestion[]> {
  const stack = stackOf((await technologiesInUse(scope)).technologies);
  const regular = (await proposeRules(scope.workspace, { ...options, source: 'patterns' })).rules.map(
    ({ rule }) => rule,
  );
  return [
    ...[...stack].flatMap(([technology, shown]) =>
      recorded.has(technology) ? [] : confinementDrafts(technology, shown, regular),
    ),
    ...structureDraft(regular),
  ];
}

/** Drafts for the decisions that a change, the history or the code has made, and that no record states. */
export async function suggestDecisions(workspace: Workspace, options: SuggestOptions = {}): Promise<Suggestion[]> {
  const { analysisType = 'comprehensive', existingAdrs = [] } = options;
  const { adrs } = await loadDecisions(workspace, options);
  const scope = workspace.isProject ? await wholeProject(workspace, options) : { workspace, files: [] };
  const layout = await surveyLayout(scope);
  const recorded = recordedIn(adrs, existingAdrs);
  const changed = analysisType === 'implicit_decisions' ? [] : suggestFromChange(options, adrs, recorded, layout);
  for (const { technology } of changed.flatMap(({ title }) => findMentions(title))) recorded.add(technology);
  if (analysisType === 'code_changes') return changed;
  const past = await suggestFromHistory(scope, adrs, [...existingAdrs, ...changed.map(({ title }) => title)]);
  return [...changed, ...past, ...(await suggestFromProject(scope, recorded, options))];
}
