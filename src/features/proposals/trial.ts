import { partition } from 'es-toolkit';
import type { Finding } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { isStale } from '../compliance/bylaws.ts';
import type { Draft } from '../prose/draft.ts';
import { evaluateRules } from '../rules/evaluate.ts';
import { tryExamples, withExamplesTried } from '../rules/examples.ts';
import { draftRule } from '../rules/rule.ts';
import { findFault, kindOf, type Rule } from '../rules/schema.ts';
import { bearsOn } from '../rules/selection.ts';
import { verifyRules } from '../rules/verify.ts';

export interface Tried extends Draft {
  findings: Finding[];
  /** Set if it ran on only some of its files. */
  sample?: Sample;
}

export interface Sample {
  files: number;
  of: number;
}

const LONGEST_EXAMPLE = 400;
const SAMPLE_SIZE = 300;

/** Holds a draft to the examples beside its sentence. One that flags what the team calls good has misread it. */
async function withTeamExamples(drafts: readonly Draft[], scope: Scope): Promise<Draft[]> {
  const cases = drafts.flatMap((draft) =>
    (['bad', 'good'] as const).flatMap((sort) => {
      const isOnCode =
        draft.rule.examples && !kindOf(draft.rule).kind.judges && !kindOf(draft.rule).name.startsWith('require');
      return ((isOnCode && draft.sentence?.examples?.[sort]) || [])
        .slice(0, 2)
        .map((code) => ({ draft, sort, code: code.trim() }));
    }),
  );
  const flags = await tryExamples(
    cases.map(({ draft, code }) => [draft.rule, code]),
    scope.workspace,
    scope,
  );
  const byDraft = groupBy(
    cases.map((each, index) => ({ ...each, isFlagged: flags[index] })),
    ({ draft }) => draft,
  );
  return drafts.flatMap((draft) => {
    const own = byDraft.get(draft) ?? [];
    if (own.some(({ sort, isFlagged }) => sort === 'good' && isFlagged)) return [];
    const [bad, good] = [true, false].map((wanted) =>
      own.flatMap(({ sort, isFlagged, code }) =>
        isFlagged === wanted && (sort === 'bad') === wanted && code.length < LONGEST_EXAMPLE ? code : [],
      ),
    );
    return bad?.length && good?.length ? { ...draft, rule: { ...draft.rule, examples: { bad, good } } } : draft;
  });
}

/** The drafts that are valid rules and pass their examples. Their ids must differ. */
export async function soundDrafts(drafts: readonly Draft[], scope: Scope): Promise<Draft[]> {
  const valid = drafts.filter(({ rule }) => !findFault(rule)).map(({ rule }) => draftRule(rule));
  const { rules } = await withExamplesTried(await verifyRules(valid, scope), scope.workspace, scope);
  const sound = new Set<Rule>(rules.map(({ definition }) => definition));
  return withTeamExamples(
    drafts.filter(({ rule }) => sound.has(rule)),
    scope,
  );
}

/** Runs drafts over the code. One that governs no file is dropped. */
export async function tried(drafts: readonly Draft[], scope: Scope): Promise<Tried[]> {
  // A document has to spell out the text that it forbids, as the file of an adopted rule does.
  const rules = drafts.map(({ rule, source }) => draftRule(rule, source?.path));
  const byRule = groupBy((await evaluateRules(rules, scope)).findings, ({ rule }) => rule);
  const { files } = await projectFiles(scope);
  const canFire = (rule: Rule): boolean =>
    !rule['forbid-import'] || !rule.in || [...files].some((path) => bearsOn(rule, path));
  return drafts
    .filter(({ rule }) => canFire(rule))
    .map((draft) => ({ ...draft, findings: byRule.get(draft.rule.id) ?? [] }))
    .filter(({ findings }) => !findings.some(isStale));
}

/** Whether a draft parses every file that it governs. `forbid-api` parses only those that spell its name. */
function isSlow({ rule, source }: Draft): boolean {
  const { name, kind, value } = kindOf(rule);
  const parses = name === 'lint' || (name !== 'forbid-api' && kind.reads?.(value, rule) === 'tree');
  return parses && source !== undefined && !source.adr;
}

/** The same as `tried`, but a slow rule from an instruction file runs on a sample of its files, if it has many. */
export async function triedQuickly(drafts: readonly Draft[], scope: Scope): Promise<Tried[]> {
  const governed = new Map(
    drafts.filter(isSlow).map((draft) => [draft, scope.files.filter((path) => bearsOn(draft.rule, path))]),
  );
  const [large, others] = partition(drafts, (draft) => (governed.get(draft)?.length ?? 0) > 2 * SAMPLE_SIZE);
  const all = [...new Set(large.flatMap((draft) => governed.get(draft) ?? []))].sort();
  const files = new Set(all.filter((_, index) => index % Math.ceil(all.length / SAMPLE_SIZE) === 0));
  const sampled = await tried(large, { ...scope, files: [...files], isWholeProject: false });
  // A rule that is wider than its sentence is proposed only if no file at all breaks it.
  const [unsettled, settled] = partition(sampled, ({ isWider, findings }) => isWider === true && findings.length === 0);
  const results = new Map(
    [...settled, ...(await tried([...others, ...unsettled], scope))].map((each) => [each.rule, each]),
  );
  return drafts.flatMap((draft) => {
    const [result, own = []] = [results.get(draft.rule), governed.get(draft)];
    if (!result || !settled.includes(result)) return result ?? [];
    return { ...result, sample: { files: own.filter((path) => files.has(path)).length, of: own.length } };
  });
}
