import { partition } from 'es-toolkit';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws } from '../../features/compliance/bylaws.ts';
import { isLesson } from '../../features/memory/lessons.ts';
import { openMemory } from '../../features/memory/open.ts';
import { oldestFirst } from '../../features/memory/records.ts';
import { describeRule } from '../../features/rules/describe.ts';
import type { LoadedRule } from '../../features/rules/rule.ts';
import type { RuleKind } from '../../features/rules/schema.ts';
import { paragraphs } from '../clients/replies.ts';
import type { Verdict } from '../event.ts';
import { briefing } from './briefing.ts';
import { type Case, describeError, judging } from './case.ts';
import { problemsOf } from './grounds.ts';
import { unappliedRules } from './wording.ts';

const MOST_LESSONS = 5;

/** The last thing noted under each of the entities that were most recently added to. */
async function recentLessons(workspace: Workspace): Promise<string[]> {
  const graph = await openMemory(workspace).read({});
  return graph
    .entities()
    .filter((entity) => isLesson(entity) && entity.observations.length > 0)
    .flatMap((entity) => (graph.node(entity.name)?.standing().slice(-1) ?? []).map((record) => ({ entity, record })))
    .sort((a, b) => oldestFirst(a.record, b.record))
    .slice(-MOST_LESSONS)
    .reverse()
    .map(({ entity }) => `${entity.name}: ${entity.observations.at(-1)}`);
}

function describeKinds(rules: readonly LoadedRule[], ...kinds: RuleKind[]): string[] {
  return rules
    .filter(({ state, definition }) => state === 'binding' && kinds.some((kind) => definition[kind]))
    .map(({ definition }) => describeRule(definition));
}

async function brief(workspace: Workspace): Promise<Verdict> {
  const bylaws = await loadBylaws(workspace, {});
  const { adrs, rules } = bylaws;
  const newestFirst = adrs.filter(({ standing }) => standing === 'binding').reverse();
  const decisions = partition(newestFirst, ({ ruleBlocks }) => ruleBlocks.length > 0).flat();
  let fault: string | undefined;
  // A memory that cannot be read does not hold back the rules.
  const lessons = await recentLessons(workspace).catch((error: unknown) => {
    fault = describeError(error);
    return [];
  });
  const context = briefing(
    "Bylaw guards this project: it denies an edit or a command that breaks the team's rules, and reviews your changes when you stop.",
    [
      ['Binding decisions', decisions.map(({ title }) => title)],
      ['Commands', describeKinds(rules, 'forbid-command', 'commit-message')],
      ['Protected paths', describeKinds(rules, 'forbid-change')],
      ['Changes that belong together', describeKinds(rules, 'require-change')],
      ['Recent lessons', lessons],
    ],
    'get_architectural_context gives all that governs a file.',
  );
  return { context, notice: paragraphs(unappliedRules(problemsOf(bylaws)), fault) };
}

/** Briefs an agent whose context is new, or has been cleared or compacted. */
export async function judgeStart(source: string, { workspace, sessionIn }: Case): Promise<Verdict> {
  if (!workspace.isProject) return {};
  const session = sessionIn(workspace);
  session.forgetOldSessions();
  if (source !== 'resume') session.forget('told');
  return judging(workspace, brief(workspace));
}
