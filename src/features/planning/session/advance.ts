import { BylawError } from '../../../core/errors.ts';
import type { Scope } from '../../../core/scope.ts';
import { abbreviate } from '../../../core/strings.ts';
import { createAdr, type NewAdr } from '../../decisions/write/create.ts';
import { addMissingTasks } from '../../tasks/edit.ts';
import { slug } from '../../tasks/task.ts';
import { describeTradeOff } from '../concerns.ts';
import { decisionIn, itemsIn, nameOf } from './answers.ts';
import {
  type Appraisal,
  appraise,
  candidatesFor,
  consequencesOf,
  factsOf,
  tasksFor,
  technologiesNamed,
} from './evidence.ts';
import type { Session } from './store.ts';

export const STAGES = ['problem', 'options', 'decision', 'consequences', 'tasks', 'adr', 'todos'] as const;
export type Stage = (typeof STAGES)[number];

export interface Turn extends Pick<NewAdr, 'status' | 'supersedes'> {
  input?: string;
  title?: string;
  scope: Scope;
}

/** The first stage that is still open. The options can be skipped by deciding, and the next two by writing the record. */
export function stageOf(session: Session): Stage | 'completed' {
  const passed = session.adr ? 'adr' : session.decision ? 'decision' : undefined;
  return STAGES.slice(passed ? STAGES.indexOf(passed) : 0).find((stage) => session[stage] === undefined) ?? 'completed';
}

function tooEarly(what: string, operation: string): BylawError {
  return new BylawError('invalid_argument', `The session has no ${what} yet.`, [`Call ${operation} first.`]);
}

function said({ input }: Turn, what: string): string {
  if (input) return input;
  throw new BylawError('invalid_argument', `This step needs ${what} as its input.`, ['Call again with input.']);
}

function decisionOf({ decision }: Session): NonNullable<Session['decision']> {
  if (!decision) throw tooEarly('decision', 'make_decision');
  return decision;
}

async function chosen(session: Session, { scope }: Turn): Promise<Appraisal[]> {
  return appraise([decisionOf(session).option], session.problem, scope);
}

/** The technologies between which a problem chooses, or else the usual options for it. */
async function optionsOf(problem: string, { scope }: Turn): Promise<string[]> {
  const named = technologiesNamed(problem);
  const rivals = named.filter((one) => named.some((other) => other !== one && other.category === one.category));
  const usual = rivals.length > 0 ? [] : await candidatesFor(problem, scope);
  return usual.length > 0 ? usual.map(({ option }) => option) : named.map(({ name }) => name);
}

async function writeAdr(session: Session, turn: Turn): Promise<Session['adr']> {
  const { option, rationale } = decisionOf(session);
  const name = nameOf(option);
  const isBareName =
    technologiesNamed(name).length > 0 && !/^(use|keep|adopt|move|switch|migrate|replace|stay|add)\b/i.test(name);
  const sentence = (text: string): string => text.trim().replace(/(?<![.!?])$/, '.');
  const statement = isBareName ? `We will use ${option}` : option;
  const others = await appraise(
    session.options?.filter((other) => other !== option) ?? [],
    session.problem,
    turn.scope,
  );
  const draft = {
    title: turn.title ?? abbreviate(isBareName ? `Use ${name}` : name, 100),
    context: session.problem ?? '',
    decision: [sentence(statement), ...(rationale ? [`Reason: ${sentence(rationale)}`] : [])].join('\n\n'),
    consequences: session.consequences ?? (await chosen(session, turn)).flatMap(consequencesOf).join('\n\n'),
    alternatives: others.map(({ option: other, tradeOff }) =>
      tradeOff ? describeTradeOff({ ...tradeOff, option: other }) : other,
    ),
    evidence: (await chosen(session, turn)).flatMap(factsOf),
    status: turn.status,
    supersedes: turn.supersedes,
  };
  const { adr } = await createAdr(turn.scope.workspace, draft, turn.scope);
  return { id: adr.id, path: adr.path };
}

async function plannedTasks(session: Session, turn: Turn): Promise<string[]> {
  return (await chosen(session, turn)).flatMap(tasksFor);
}

async function writeTodos(session: Session, turn: Turn): Promise<string[]> {
  const { adr } = session;
  if (!adr) throw tooEarly('record', 'generate_adr');
  const titles = session.tasks ?? (await plannedTasks(session, turn));
  const tasks = titles.map((title, index) => ({ id: `${slug(adr.id)}-${index + 1}`, title, adrs: [adr.id] }));
  if (tasks.length > 0) await addMissingTasks(turn.scope.workspace, tasks, turn.scope);
  return tasks.map(({ id }) => id);
}

const ANSWERS: Record<Stage, (session: Session, turn: Turn) => Partial<Session> | Promise<Partial<Session>>> = {
  problem: (_session, turn) => ({ problem: said(turn, 'the problem') }),
  async options(session, turn) {
    const named = session.options ?? (await optionsOf(session.problem ?? '', turn));
    const options = turn.input || named.length < 2 ? itemsIn(said(turn, 'the options, one to a line,'), true) : named;
    return {
      options,
      ...(session.decision &&
        !options.includes(session.decision.option) && {
          decision: undefined,
          consequences: undefined,
          tasks: undefined,
        }),
    };
  },
  decision(session, turn) {
    const decision = decisionIn(said(turn, 'the choice and its reason'), session.options ?? []);
    return {
      decision,
      ...(decision.option !== session.decision?.option && { consequences: undefined, tasks: undefined }),
    };
  },
  async consequences(session, turn) {
    const known = (await chosen(session, turn)).flatMap(consequencesOf);
    return { consequences: turn.input ?? session.consequences ?? known.join('\n\n') };
  },
  async tasks(session, turn) {
    const planned = await plannedTasks(session, turn);
    return { tasks: turn.input ? itemsIn(turn.input) : (session.tasks ?? planned) };
  },
  adr: async (session, turn) => ({ adr: session.adr ?? (await writeAdr(session, turn)) }),
  todos: async (session, turn) => ({ todos: await writeTodos(session, turn) }),
};

/** The session after one stage. Until the record is written, an earlier stage can be answered again. */
export async function advance(session: Session, stage: Stage, turn: Turn): Promise<Session> {
  if (stage !== 'problem' && !session.problem) throw tooEarly('problem', 'provide_input');
  const isRecorded = session.adr && STAGES.indexOf(stage) <= STAGES.indexOf('consequences');
  const written = isRecorded
    ? session.adr?.path
    : stage === 'tasks' && session.todos?.length
      ? 'the task list'
      : undefined;
  if (written)
    throw new BylawError('conflict', `That is already written in ${written}.`, [
      'Edit that file, or begin another session.',
    ]);
  return { ...session, ...(await ANSWERS[stage](session, turn)) };
}
