import type { Scope } from '../../core/scope.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { wholeProject } from '../compliance/bylaws.ts';
import { type Stack, stackOf } from '../compliance/drift.ts';
import type { Adr } from '../decisions/adr.ts';
import { type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { loadImportGraph } from '../inventory/imports/graph.ts';
import { citeEvidence, type Evidence, technologiesInUse } from '../inventory/in-use.ts';
import { type ProjectLayout, surveyLayout } from '../inventory/layout.ts';
import { findMentions } from '../inventory/mentions.ts';
import type { Technology } from '../inventory/technologies.ts';
import { ruleId } from '../prose/draft.ts';
import { decisionSentences } from '../prose/sentences.ts';
import { roles } from '../prose/tables.ts';
import { describeRule } from '../rules/describe.ts';
import type { Rule } from '../rules/schema.ts';
import { proposeRules } from './propose.ts';
import { importersByTechnology } from './regularities.ts';
import { type Change, type Suggestion, suggestFromChange } from './suggest-change.ts';

export interface SuggestOptions extends LoadOptions, Change {
  analysisType?: 'implicit_decisions' | 'code_changes' | 'comprehensive';
  /** The titles of records that are kept elsewhere. */
  existingAdrs?: readonly string[];
}

/** Whatever a live record's title or decision names has been thought about, and needs no new record. */
export function recordedIn(adrs: readonly Adr[], titles: readonly string[]): Set<Technology> {
  const texts = adrs
    .filter(({ standing }) => standing !== 'retired')
    .flatMap((adr) => [...decisionSentences(adr).map(({ text }) => text), ...adr.ruleBlocks.map(({ text }) => text)]);
  return new Set([...texts, ...titles].flatMap(findMentions).map(({ technology }) => technology));
}

/** A manifest this short was written by hand, and lists nothing that only another package needs. */
const LONGEST_HANDWRITTEN = 25;

/** Whether the product itself relies on a technology, as opposed to a package or a service beside it. */
function isReliedOn(
  { category }: Technology,
  { kind, file }: Evidence,
  isImported: boolean,
  layout: ProjectLayout,
): boolean {
  if (isImported || kind === 'file') return true;
  if (kind === 'image') return category === 'database' || !file.includes('/');
  const isShort = layout.dependencies.filter((entry) => entry.file === file).length <= LONGEST_HANDWRITTEN;
  return isShort || (category === 'database' && !file.endsWith('.txt'));
}

function technologyDraft(
  technology: Technology,
  stack: Stack,
  files: readonly string[],
  regular: readonly Rule[],
): Suggestion[] {
  const shown = stack.get(technology);
  const { name, category } = technology;
  if (!shown) return [];
  const rivals = [...stack]
    .filter(([other, { file }]) => other !== technology && other.category === category && file === shown.file)
    .map(([other]) => other.name);
  const required = { id: ruleId('use', name), 'require-dependency': shown.text.split(' ')[0] ?? name };
  const confined = regular.filter(({ id }) => id.startsWith(ruleId(name, 'only in')));
  const besides = rivals.length > 0 ? ` It also uses ${rivals.join(' and ')} for the same job.` : '';
  return [
    {
      title: rivals.length > 0 ? `Use ${name} beside ${rivals.join(' and ')}` : `Use ${name} as ${roles()[category]}`,
      context: `The project depends on ${name} (${shown.file}), and no record says why.${besides}`,
      decision: [`We use ${name}.`, ...confined.map(describeRule)].join(' '),
      consequences:
        files.length > 0
          ? `Replacing ${name} would touch the ${plural(files.length, 'file that imports', 'files that import')} it.`
          : `Replacing ${name} would start at ${shown.file}.`,
      evidence: [citeEvidence(shown), ...files.slice(0, 3).map((file) => `${file} imports it`)],
      rules: [...(shown.kind === 'dependency' ? [required] : []), ...confined],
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
  layout: ProjectLayout,
  recorded: ReadonlySet<Technology>,
  options: LoadOptions,
): Promise<Suggestion[]> {
  const stack = stackOf((await technologiesInUse(scope)).technologies);
  const importers = importersByTechnology(await loadImportGraph(scope), layout);
  const regular = (await proposeRules(scope.workspace, { ...options, source: 'patterns' })).rules.map(
    ({ rule }) => rule,
  );
  const open = [...stack]
    .filter(
      ([technology, shown]) =>
        roles()[technology.category] &&
        !recorded.has(technology) &&
        isReliedOn(technology, shown, importers.has(technology), layout),
    )
    .map(([technology]) => technology);
  // One package can stand for two technologies, as mongoose does for Mongoose and MongoDB.
  const distinct = [...groupBy(open, (technology) => JSON.stringify(stack.get(technology))).values()].flatMap((same) =>
    same.slice(0, 1),
  );
  return [
    ...distinct.flatMap((technology) => technologyDraft(technology, stack, importers.get(technology) ?? [], regular)),
    ...structureDraft(regular),
  ];
}

/** Drafts for the decisions that a change or the code has made, and that no record states. */
export async function suggestDecisions(workspace: Workspace, options: SuggestOptions = {}): Promise<Suggestion[]> {
  const { analysisType = 'comprehensive', existingAdrs = [] } = options;
  const { adrs } = await loadDecisions(workspace, options);
  const scope = workspace.isProject ? await wholeProject(workspace, options) : { workspace, files: [] };
  const layout = await surveyLayout(scope);
  const recorded = recordedIn(adrs, existingAdrs);
  const changed = analysisType === 'implicit_decisions' ? [] : suggestFromChange(options, adrs, recorded, layout);
  for (const { technology } of changed.flatMap(({ title }) => findMentions(title))) recorded.add(technology);
  return [
    ...changed,
    ...(analysisType === 'code_changes' ? [] : await suggestFromProject(scope, layout, recorded, options)),
  ];
}
