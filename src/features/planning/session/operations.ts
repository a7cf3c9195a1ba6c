import * as z from 'zod';
import type { Scope } from '../../../core/scope.ts';
import { tradeOffSchema } from '../concerns.ts';
import { planningWords } from '../words.ts';
import { advance, STAGES, type Stage, stageOf, type Turn } from './advance.ts';
import { appraisalSchema, appraise, candidatesFor } from './evidence.ts';
import { changeSession, type Session } from './store.ts';

const STAGE_OPERATIONS = {
  problem: 'provide_input',
  options: 'evaluate_options',
  decision: 'make_decision',
  consequences: 'assess_impact',
  tasks: 'plan_implementation',
  adr: 'generate_adr',
  todos: 'update_todos',
} as const;

/** Every step is saved as it is taken, so `save_session` has nothing left to do. */
const READS = ['request_research', 'get_guidance', 'save_session'];
export const OPERATIONS = [
  'start_session',
  'continue_session',
  ...Object.values(STAGE_OPERATIONS),
  ...READS,
  'complete_session',
];

export const stageSchema = z.enum([...STAGES, 'completed']);

export const outlookSchema = z
  .object({
    stage: stageSchema,
    next: z
      .object({ operation: z.string(), input: z.string().optional() })
      .describe('The next operation, and what its input is.'),
    candidates: z.array(tradeOffSchema).describe('The usual options for the problem, until options are given.'),
    evaluation: z.array(appraisalSchema).describe('Of each option, until one is chosen.'),
    impact: appraisalSchema.describe('Of the option chosen, until the record is written.'),
  })
  .partial();

type Outlook = z.output<typeof outlookSchema>;

export function onlyReads({ operation, input }: { operation: string; input?: string }): boolean {
  return READS.includes(operation) || (operation === 'continue_session' && !input);
}

function stageFor(operation: string, session: Session, { input }: Turn): Stage | undefined {
  if (operation === 'start_session') return input ? 'problem' : undefined;
  if (operation === 'complete_session') return 'adr';
  const wanted = operation === 'provide_input' || operation === 'continue_session' ? stageOf(session) : undefined;
  return STAGES.find((each) => (wanted ? each === wanted : STAGE_OPERATIONS[each] === operation));
}

/** Each stage is saved by itself, so that a record is not written twice if the stage after it fails. */
export async function perform(
  operation: string,
  id: string | undefined,
  turn: Turn,
  generateTodos: boolean,
): Promise<Session> {
  const { workspace } = turn.scope;
  const session = await changeSession(workspace, id, async (current) => {
    const wanted = stageFor(operation, current, turn);
    return wanted ? advance(current, wanted, turn) : current;
  });
  if (operation !== 'complete_session') return session;
  return changeSession(workspace, id, async (current) =>
    generateTodos ? advance(current, 'todos', turn) : { todos: [], ...current },
  );
}

/** Where the session stands, with the evidence for its next step. */
export async function outlook(session: Session, scope: Scope): Promise<Outlook> {
  const { problem, options, decision, adr } = session;
  const now = stageOf(session);
  return {
    stage: now,
    next: now === 'completed' ? undefined : { operation: STAGE_OPERATIONS[now], input: planningWords().inputs[now] },
    candidates: problem && now === 'options' ? await candidatesFor(problem, scope) : undefined,
    evaluation: options && !decision ? await appraise(options, problem, scope) : undefined,
    impact: decision && !adr ? (await appraise([decision.option], problem, scope))[0] : undefined,
  };
}
