import * as z from 'zod';
import { oneOrMany } from '../../core/config.ts';
import { wholeProject } from '../../features/compliance/bylaws.ts';
import { stageOf } from '../../features/planning/session/advance.ts';
import {
  OPERATIONS,
  onlyReads,
  outlook,
  outlookSchema,
  perform,
  stageSchema,
} from '../../features/planning/session/operations.ts';
import { loadSession, loadSessions, sessionSchema } from '../../features/planning/session/store.ts';
import { passageSchema, searchProject } from '../../features/research/search.ts';
import { adrId, anyCase } from '../decisions/arguments.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { needed } from './needed.ts';

const MOST_PASSAGES = 5;

export const interactiveAdrPlanning = defineTool({
  name: 'interactive_adr_planning',
  title: 'Work out a decision step by step',
  description:
    "Go from a problem through options to a written ADR and its tasks, with the project's evidence at each step. Begin with start_session and the problem as input; each result names the next step. Sessions survive restarts.",
  input: {
    operation: z.enum(OPERATIONS),
    sessionId: z.string().optional(),
    input: z.string().trim().max(20_000).optional(),
    title: nonBlank.optional().describe('For generate_adr. Default: from the option chosen.'),
    status: anyCase(z.enum(['proposed', 'accepted']))
      .optional()
      .describe('For generate_adr. Default: proposed.'),
    supersedes: oneOrMany(adrId).optional().describe('For generate_adr.'),
  },
  unlisted: { autoResearch: z.boolean().default(true), generateTodos: z.boolean().default(true) },
  output: {
    ...sessionSchema.partial().shape,
    ...outlookSchema.shape,
    research: z.array(passageSchema).optional(),
    sessions: z
      .array(z.object({ sessionId: z.string(), problem: z.string().optional(), stage: stageSchema }))
      .optional()
      .describe('From get_guidance without a sessionId.'),
  },
  effects: ['write'],
  effectsOf: (args) => (onlyReads(args) ? [] : ['write']),
  async run({ operation, sessionId, autoResearch, generateTodos, ...given }, call) {
    const { workspace } = call;
    if (operation === 'get_guidance' && sessionId === undefined)
      return {
        sessions: loadSessions(workspace).map((each) => ({
          sessionId: each.sessionId,
          problem: each.problem,
          stage: stageOf(each),
        })),
      };
    const id = operation === 'start_session' ? undefined : needed(sessionId, 'sessionId', operation);
    const scope = await wholeProject(workspace, call);
    const before = id === undefined ? undefined : loadSession(workspace, id);
    const session =
      before && onlyReads({ operation, ...given })
        ? before
        : await perform(operation, id, { ...given, input: given.input || undefined, scope }, generateTodos);
    const isNewProblem = autoResearch && session.problem !== before?.problem;
    const question =
      operation === 'request_research'
        ? needed(given.input || session.problem, 'input', operation)
        : isNewProblem && session.problem;
    const research = question
      ? (await searchProject(question, scope, { anyWord: true })).passages.slice(0, MOST_PASSAGES)
      : undefined;
    return { ...session, ...(await outlook(session, scope)), research };
  },
});
