import { yieldIfBusy } from '../../core/async.ts';
import type { Scope } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Bylaws, loadBylaws, wholeProject } from '../compliance/bylaws.ts';
import type { Adr } from '../decisions/adr.ts';
import type { LoadOptions } from '../decisions/load.ts';
import { loadImportGraph } from '../inventory/imports/graph.ts';
import { type ProjectLayout, surveyLayout } from '../inventory/layout.ts';
import type { Draft } from '../prose/draft.ts';
import { stancesOf } from '../prose/stances.ts';
import { evaluateRules } from '../rules/evaluate.ts';
import { asList } from '../rules/globs.ts';
import { draftRule } from '../rules/rule.ts';
import { kindOf, type Rule } from '../rules/schema.ts';
import { banRules } from './bans.ts';
import { habitRules } from './habits.ts';
import { regularities } from './regularities.ts';
import { structureRules } from './structure.ts';

export interface Proposal {
  rule: Rule;
  /** The record that it was read from, the sentence, and where that stands. */
  adr?: string;
  quote?: string;
  path?: string;
  line?: number;
  /** How often the code breaks it today. */
  violations: number;
  /** The first few places, as `file:line`. */
  examples: string[];
}

export interface ProposeOptions extends LoadOptions {
  source?: 'adrs' | 'patterns' | 'both';
  /** The ids of rules that exist elsewhere, and need no proposal. */
  knownIds?: readonly string[];
}

function draftsOf(adr: Adr, layout: ProjectLayout, adrs: readonly Adr[]): Draft[] {
  const { ruledOut, clauses } = stancesOf(adr);
  // What a later decision in force has chosen is not banned for the whole project.
  const isChosen = (technology: unknown): boolean =>
    adrs.some(
      (other) =>
        other.standing === 'binding' &&
        other.path > adr.path &&
        stancesOf(other).chosen.some((each) => each.technology === technology),
    );
  const bans = ruledOut.filter(({ term, limit }) => limit || !term.technology || !isChosen(term.technology));
  const drafts = [
    ...bans.flatMap((ban) => banRules(ban, layout).map((draft) => ({ ...draft, sentence: ban.clause.sentence }))),
    ...clauses.flatMap((clause) =>
      [...structureRules(clause, layout), ...habitRules(clause, layout)].map((rule) => ({
        rule,
        sentence: clause.sentence,
      })),
    ),
  ];
  return drafts.map((draft) => ({ ...draft, adr }));
}

/** What a rule demands, as separate facts, so that one that says nothing new is not proposed again. */
function demandsOf(rule: Rule): string[] {
  const { name: kind, value } = kindOf(rule);
  const values = kind.startsWith('forbid-') && Array.isArray(value) ? value : [value];
  return values.map((each) => JSON.stringify([kind, each, asList(rule.in).map((glob) => glob.replace(/\/\*\*$/, ''))]));
}

function withoutRepeats(drafts: readonly Draft[], { rules }: Bylaws, knownIds: readonly string[]): Draft[] {
  const existing = rules.filter(({ state }) => state !== 'off').map(({ definition }) => definition);
  const demanded = new Set(existing.flatMap(demandsOf));
  const written = new Set([...existing.map(({ id }) => id), ...knownIds]);
  const taken = new Set(written);
  return drafts.filter(({ rule }) => {
    const demands = demandsOf(rule);
    if (written.has(rule.id) || demands.every((demand) => demanded.has(demand))) return false;
    for (const demand of demands) demanded.add(demand);
    const base = rule.id;
    for (let suffix = 2; taken.has(rule.id); suffix++) rule.id = `${base}-${suffix}`;
    return taken.add(rule.id);
  });
}

/** Runs the drafts. A regularity that the code breaks anywhere is no regularity. */
async function tried(drafts: readonly Draft[], scope: Scope): Promise<Proposal[]> {
  const { findings } = await evaluateRules(
    drafts.map(({ rule }) => draftRule(rule)),
    scope,
  );
  const byRule = groupBy(findings, ({ rule }) => rule);
  const isDrafted = (id: string): boolean => drafts.some(({ rule }) => rule.id === id);
  return drafts.flatMap(({ rule, adr, sentence, backs }) => {
    const found = byRule.get(rule.id) ?? [];
    if (adr ? backs && (found.length === 0 || byRule.has(backs.id) || !isDrafted(backs.id)) : found.length > 0)
      return [];
    const quote = sentence?.text;
    return {
      rule: { ...rule, message: rule.message ?? quote },
      ...(adr && { adr: adr.id, quote, path: adr.path, line: sentence?.line }),
      violations: found.length,
      examples: found
        .filter(({ file }) => file !== 'rules')
        .slice(0, 3)
        .map(({ file, line }) => `${file}:${line}`),
    };
  });
}

/** Rules that the project's decisions state in prose or its code follows, and that it does not have yet. */
export async function proposeRules(
  workspace: Workspace,
  options: ProposeOptions = {},
): Promise<{ rules: Proposal[]; unchecked: string[] }> {
  const { source = 'both', knownIds = [] } = options;
  const bylaws = await loadBylaws(workspace, options);
  const scope = await wholeProject(workspace, options);
  const layout = await surveyLayout(scope);
  const active = source === 'patterns' ? [] : bylaws.adrs.filter(({ standing }) => standing !== 'retired');
  const drafts: Draft[] = [];
  for (const adr of active) {
    await yieldIfBusy(options.signal);
    drafts.push(...draftsOf(adr, layout, active));
  }
  if (source !== 'adrs') drafts.push(...regularities(await loadImportGraph(scope), layout).map((rule) => ({ rule })));
  const rules = await tried(withoutRepeats(drafts, bylaws, knownIds), scope);
  const served = new Set(rules.map(({ adr }) => adr));
  return {
    rules,
    unchecked: active.filter(({ id, ruleBlocks }) => ruleBlocks.length === 0 && !served.has(id)).map(({ id }) => id),
  };
}
