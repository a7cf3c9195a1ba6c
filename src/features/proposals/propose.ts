import { partition, sumBy, uniqBy } from 'es-toolkit';
import { lazy, yieldIfBusy } from '../../core/async.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Bylaws, loadBylaws, wholeProject } from '../compliance/bylaws.ts';
import { rulesOfSentences } from '../compliance/statements.ts';
import type { Adr } from '../decisions/adr.ts';
import type { LoadOptions } from '../decisions/load.ts';
import { loadImportGraph } from '../inventory/imports/graph.ts';
import { surveyLayout } from '../inventory/layout.ts';
import { scriptsOf } from '../inventory/scripts.ts';
import { isStatement } from '../prose/demands.ts';
import { type Draft, freeId, ruleId } from '../prose/draft.ts';
import { loadProse, type ProseSource } from '../prose/sources.ts';
import { stancesOf } from '../prose/stances.ts';
import { asList } from '../rules/globs.ts';
import { kindOf, type Rule } from '../rules/schema.ts';
import { draftsOf } from './read/index.ts';
import { regularities } from './regularities.ts';
import { type Sample, soundDrafts, type Tried, tried, triedQuickly } from './trial.ts';

export interface Proposal {
  rule: Rule;
  /** The record that it was read from, if it was one. Then the sentence, and where that stands. */
  adr?: string;
  quote?: string;
  path?: string;
  line?: number;
  /** How often the code breaks it today. */
  violations: number;
  /** Set if `violations` counts only some of the rule's files. */
  sample?: Sample;
  /** The first few places, as `file:line`. */
  examples: string[];
}

export interface Proposals {
  rules: Proposal[];
  /** The records that have no rule, and whose text gives none. */
  unchecked: string[];
  /** How many statements have neither a rule nor a proposal. */
  uncheckedStatements: number;
  /** For each source that makes demands: how many, and how many of them a rule or a proposal checks. */
  demands: { path: string; isRecord: boolean; total: number; checked: number }[];
}

export const PROPOSAL_SOURCES = ['adrs', 'instructions', 'patterns', 'both'] as const;

export interface ProposeOptions extends LoadOptions {
  /** `both` is all three. */
  source?: (typeof PROPOSAL_SOURCES)[number] | 'prose';
  /** The ids of rules that exist elsewhere, and need no proposal. */
  knownIds?: readonly string[];
  /** For a first look: in a large project, count the violations of slow rules in a sample. */
  isQuick?: boolean;
}

/** What a later decision in force has chosen is not banned for the whole project. */
function isOverruled({ rule, source }: Draft, adrs: readonly Adr[]): boolean {
  const later =
    source?.adr && !rule.in ? adrs.filter(({ standing, path }) => standing === 'binding' && path > source.path) : [];
  return later.some((adr) =>
    stancesOf(adr).chosen.some(({ technology }) =>
      [ruleId('no', technology.name), ruleId('no', technology.name, 'imports')].includes(rule.id),
    ),
  );
}

/** What a rule demands, as separate facts, so that one that says nothing new is not proposed again. */
function demandsOf(rule: Rule, place = asList(rule.in)): string[] {
  const { name, value } = kindOf(rule);
  const values = /^(forbid-|lint)/.test(name) && Array.isArray(value) ? value : [value];
  const where = [place.map((glob) => glob.replace(/\/\*\*$/, '')), place.length > 0 && rule.within];
  return values.map((each) => JSON.stringify([name, each, rule.for, rule.unless, ...where]));
}

/** Keeps the first of the drafts that say the same, and a firm one over advice. */
function withoutRepeats(drafts: readonly Draft[], { rules }: Bylaws, knownIds: readonly string[]): Draft[] {
  const existing = rules.filter(({ state }) => state !== 'off').map(({ definition }) => definition);
  const demanded = new Set(existing.flatMap((rule) => demandsOf(rule)));
  const taken = new Set([...existing.map(({ id }) => id), ...knownIds]);
  // A rule of the same name that a person wrote, or may have edited, is the same rule.
  const written = new Set([...existing.flatMap(({ id, source }) => (source ? [] : id)), ...knownIds]);
  const rank = ({ rule }: Draft): number =>
    Number(rule.severity === 'nice-to-have') + 2 * Number(rule.in !== undefined);
  const kept = new Set<Draft>();
  for (const draft of drafts.toSorted((a, b) => rank(a) - rank(b))) {
    const { rule } = draft;
    const [own, anywhere] = [demandsOf(rule), demandsOf(rule, [])];
    if (
      written.has(rule.id) ||
      own.every((demand, index) => demanded.has(demand) || demanded.has(anywhere[index] ?? ''))
    )
      continue;
    for (const demand of own) demanded.add(demand);
    rule.id = freeId(rule.id, taken);
    kept.add(draft);
  }
  return drafts.filter((draft) => kept.has(draft));
}

const FEW_FILES = 3;

function isWorthProposing({ source, backs, isWider, isUnsure, findings }: Tried, all: readonly Tried[]): boolean {
  // A regularity that the code breaks is none. A rule that is wider than its sentence stands only if the code keeps it.
  if (!source || isWider) return findings.length === 0;
  if (isUnsure && new Set(findings.map(({ file }) => file)).size > FEW_FILES) return false;
  const backed = backs && all.find(({ rule }) => rule.id === backs.id);
  return !backs || (findings.length > 0 && backed?.findings.length === 0);
}

export function toProposal({ rule, source, sentence, findings, sample }: Tried): Proposal {
  const { examples, ...rest } = rule;
  const cited = source && sentence && { path: source.path, quote: sentence.text };
  const said = sentence?.meaning?.replace(/^./, (first) => first.toUpperCase()) ?? sentence?.text;
  return {
    rule: { ...rest, message: rule.message ?? said, ...(cited && { source: cited }), ...(examples && { examples }) },
    ...(source?.adr && { adr: source.adr.id }),
    ...(cited && { ...cited, line: sentence.line }),
    violations: findings.length,
    ...(sample && { sample }),
    examples: findings
      .flatMap(({ file, line }) => (file === 'rules' || file === source?.path ? [] : `${file}:${line}`))
      .slice(0, 3),
  };
}

/** Rules that the project's instruction files and decisions state in prose or its code follows, and that it does not have yet. */
export async function proposeRules(workspace: Workspace, options: ProposeOptions = {}): Promise<Proposals> {
  const { source: wanted = 'both', knownIds = [] } = options;
  const bylaws = await loadBylaws(workspace, options);
  const scope = await wholeProject(workspace, options);
  const [layout, project] = [await surveyLayout(scope), await projectFiles(scope)];
  const isRead = ({ adr }: ProseSource): boolean => ['both', 'prose', adr ? 'adrs' : 'instructions'].includes(wanted);
  const sources = (await loadProse(workspace, bylaws.adrs, options)).filter(isRead);
  const enforced = rulesOfSentences(sources, bylaws.rules);
  const scripts = lazy(() => scriptsOf(workspace, project));
  const drafts: Draft[] = [];
  for (const source of sources) {
    for (const sentence of source.sentences.filter(
      (each) => !enforced.get(each)?.some(({ definition }) => definition.source),
    )) {
      await yieldIfBusy(options.signal);
      drafts.push(
        ...draftsOf(sentence, { layout, project, source, scripts }).filter((draft) => !isOverruled(draft, bylaws.adrs)),
      );
    }
  }
  if (wanted === 'both' || wanted === 'patterns')
    drafts.push(...regularities(await loadImportGraph(scope), layout).map((rule) => ({ rule })));
  const sound = await soundDrafts(withoutRepeats(drafts, bylaws, knownIds), scope);
  const all = await (options.isQuick ? triedQuickly : tried)(sound, scope);
  // Two rules that the very same places break say the same.
  const worthy = uniqBy(
    all.filter((draft) => isWorthProposing(draft, all)),
    ({ rule, findings }) =>
      findings.length > 4 ? findings.map(({ file, line }) => `${file}:${line}`).join() : rule.id,
  );
  const served = new Set(worthy.flatMap(({ sentence, source }) => [sentence, source]));
  const demands = sources.map(({ path, adr, sentences }) => {
    const [checked, others] = partition(sentences, (each) => served.has(each) || enforced.has(each));
    return {
      path,
      isRecord: adr !== undefined,
      total: checked.length + others.filter(isStatement).length,
      checked: checked.length,
    };
  });
  return {
    rules: worthy.map(toProposal),
    unchecked: sources.flatMap((source) =>
      source.adr?.ruleBlocks.length === 0 && !served.has(source) && !source.sentences.some((each) => enforced.has(each))
        ? source.adr.id
        : [],
    ),
    uncheckedStatements: sumBy(demands, ({ total, checked }) => total - checked),
    demands: demands.filter(({ total }) => total > 0),
  };
}
