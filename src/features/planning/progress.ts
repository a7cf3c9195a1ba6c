import * as z from 'zod';
import { groupBy } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Compliance, complianceSchema, reviewDecisions } from '../compliance/compliance.ts';
import { type Board, type BoardOptions, type LinkedTodo, loadBoard } from '../tasks/board.ts';
import { countTasks, isOpen, taskCountsSchema, taskProblemSchema, todoSchema } from '../tasks/task.ts';

const briefSchema = todoSchema.pick({ id: true, title: true, status: true, line: true }).extend({
  decisions: z.array(z.string()),
});

export const contradictionSchema = briefSchema.omit({ decisions: true, status: true }).extend({
  decision: z.string(),
  reason: z.string(),
  evidence: complianceSchema.shape.evidence,
});

export type Contradiction = z.output<typeof contradictionSchema>;

const STATES = ['violated', 'in_progress', 'verified', 'unverified', 'untracked', 'retired'] as const;

export const progressSchema = z.object({
  file: z.string().nullable(),
  counts: taskCountsSchema,
  tickedButViolated: z.array(contradictionSchema).describe('Completed tasks whose decision the code still breaks.'),
  obsolete: z.array(briefSchema).describe('Open tasks whose decisions are all rejected, deprecated or superseded.'),
  decisions: z.array(
    complianceSchema
      .pick({ id: true, title: true, status: true, verdict: true, reason: true, violations: true })
      .extend({
        progress: z.enum(STATES),
        done: z.array(z.string()),
        open: z.array(z.string()),
      }),
  ),
  open: z.array(briefSchema),
  done: z.array(briefSchema).describe('Completed, and not contradicted by the code.'),
  problems: z.array(taskProblemSchema),
});

export type Progress = z.output<typeof progressSchema>;

export function isRetired({ status }: Pick<Compliance, 'status'>): boolean {
  return status === 'rejected' || status === 'deprecated' || status === 'superseded';
}

function brief({ id, title, status, line, decisions }: LinkedTodo): z.output<typeof briefSchema> {
  return { id, title, status, line, decisions: decisions.map((decision) => decision.id) };
}

function contradictions(todos: readonly LinkedTodo[], reviews: readonly Compliance[]): Contradiction[] {
  const violated = new Map(
    reviews.filter(({ verdict }) => verdict === 'violated').map((review) => [review.id, review]),
  );
  return todos
    .filter(({ status }) => status === 'completed')
    .flatMap(({ id, title, line, decisions }) =>
      decisions
        .flatMap((decision) => violated.get(decision.id) ?? [])
        .map(({ id: decision, reason, evidence }) => ({ id, title, line, decision, reason, evidence })),
    );
}

/** The ticked tasks among `todos` that the code contradicts. The code is read only if one of them cites a decision. */
export async function tickedButViolated(
  workspace: Workspace,
  todos: readonly LinkedTodo[],
  options: BoardOptions,
): Promise<Contradiction[]> {
  const citesAny = todos.some(({ status, decisions }) => status === 'completed' && decisions.length > 0);
  return citesAny ? contradictions(todos, await reviewDecisions(workspace, options)) : [];
}

function stateOf(review: Compliance, done: number, open: number): (typeof STATES)[number] {
  if (isRetired(review)) return 'retired';
  if (review.verdict === 'violated') return 'violated';
  if (open > 0) return 'in_progress';
  if (review.verdict === 'upheld') return 'verified';
  return done > 0 ? 'unverified' : 'untracked';
}

export function progressOf({ file, todos, problems }: Board, reviews: readonly Compliance[]): Progress {
  const contradicted = contradictions(todos, reviews);
  const doubtful = new Set(contradicted.map(({ id }) => id));
  const citing = groupBy(
    todos.flatMap((task) => task.decisions.map(({ id }) => ({ adr: id, task }))),
    ({ adr }) => adr,
  );
  const decisions = reviews.map((review) => {
    const { id, title, status, verdict, reason, violations } = review;
    const tasks = citing.get(id)?.map(({ task }) => task) ?? [];
    const done = tasks.filter((task) => task.status === 'completed').map((task) => task.id);
    const open = tasks.filter(isOpen).map((task) => task.id);
    return {
      id,
      title,
      status,
      verdict,
      reason,
      violations,
      progress: stateOf(review, done.length, open.length),
      done,
      open,
    };
  });
  const open = todos.filter(isOpen);
  return {
    file,
    counts: countTasks(todos),
    tickedButViolated: contradicted,
    obsolete: open.filter((task) => task.decisions.length > 0 && task.decisions.every(isRetired)).map(brief),
    decisions,
    open: open.map(brief),
    done: todos.filter(({ id, status }) => status === 'completed' && !doubtful.has(id)).map(brief),
    problems,
  };
}

/** The tasks against the decisions that they cite, and those against the code. */
export async function compareProgress(workspace: Workspace, options: BoardOptions): Promise<Progress> {
  return progressOf(await loadBoard(workspace, options), await reviewDecisions(workspace, options));
}
