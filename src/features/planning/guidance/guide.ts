import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import type { Control } from '../../../core/async.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { examine } from '../../overview/health.ts';
import { surveyProject } from '../../overview/survey.ts';
import { withoutBaseline } from '../../review/project/baseline.ts';
import { loadBoard } from '../../tasks/board.ts';
import { isOpen } from '../../tasks/task.ts';
import { type Concern, planningWords } from '../words.ts';
import * as code from './code-steps.ts';
import * as decisions from './decision-steps.ts';
import { adrSteps, concernsIn, goalSteps } from './goal.ts';
import * as release from './release-steps.ts';
import { type Adviser, guidanceStepSchema, type Situation } from './step.ts';
import * as tasks from './task-steps.ts';

/** In the order in which to act. */
const ADVISERS: Adviser[] = [
  code.overview,
  decisions.brokenRules,
  code.securityFindings,
  decisions.violatedDecisions,
  tasks.listFaults,
  tasks.staleTasks,
  release.releaseBlockers,
  code.uncommittedWork,
  code.otherFindings,
  code.environmentMismatches,
  release.tests,
  decisions.firstRecord,
  decisions.requirements,
  decisions.faultyRecords,
  decisions.openProposals,
  tasks.planRisks,
  tasks.readyTasks,
  decisions.decisionsInForce,
  code.moduleCycles,
  code.complexFunctions,
  decisions.unenforcedDecisions,
  decisions.unrecordedDecisions,
  tasks.untrackedWork,
  code.safeFixes,
  release.deployment,
];

export const guidanceSchema = z.object({
  concerns: z.array(z.string()).describe('The kinds of work that were looked for.'),
  state: z.object({
    sourceFiles: z.int(),
    decisions: z.int(),
    violatedDecisions: z.int(),
    findings: z.int(),
    openTasks: z.int(),
  }),
  steps: z.array(guidanceStepSchema).describe('In order. Empty if nothing in the project calls for one.'),
});

type Guidance = z.output<typeof guidanceSchema>;

export interface Wish {
  goal: string;
  phase?: string;
  /** Decisions to carry out. */
  adrs?: readonly string[];
}

async function stateOf({ survey, bylaws, verdicts, reviewed, board }: Situation): Promise<Guidance['state']> {
  return {
    sourceFiles: survey.sources.length,
    decisions: bylaws.adrs.length,
    violatedDecisions: verdicts.filter(({ verdict }) => verdict === 'violated').length,
    findings: (await withoutBaseline(survey.scope, reviewed.findings)).length,
    openTasks: board.todos.filter(isOpen).length,
  };
}

function concernsOf({ goal, phase = '' }: Wish): Concern[] {
  const { phases, defaultConcerns } = planningWords();
  const raised = [...new Set([...(phases[phase] ?? []), ...concernsIn(goal)])];
  return raised.length > 0 ? raised : defaultConcerns;
}

/** What to do next: first for what the wish names, then for the kinds of work that it is about. */
export async function guide(workspace: Workspace, wish: Wish, control: Control): Promise<Guidance> {
  const health = await examine(await surveyProject(workspace, control));
  const concerns = concernsOf(wish);
  const situation = { ...health, concerns, board: await loadBoard(workspace, control) };
  const steps = [
    ...(wish.adrs ?? []).flatMap((name) => adrSteps(name, situation)),
    ...(await goalSteps(wish.goal, situation)),
  ];
  for (const adviser of ADVISERS) {
    if (adviser.concerns.some((concern) => concerns.includes(concern)))
      steps.push(...(await adviser.advise(situation)));
  }

  return { concerns, state: await stateOf(situation), steps: uniqBy(steps, ({ title }) => title) };
}
