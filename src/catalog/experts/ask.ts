import * as z from 'zod';
import { askExpert, type ExpertReview, expertReviewShape } from '../../features/experts/ask.ts';
import type { Submitted } from '../../features/experts/submission.ts';
import type { Call } from '../call.ts';
import { codeOf } from '../code-argument.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const input = {
  code: nonBlank.optional(),
  description: z.string().optional(),
  language: z.string().optional(),
  filePath: z.string().optional(),
  storeInGraph: z.boolean().default(true),
};

const shared = {
  paths: ['filePath'],
  output: expertReviewShape,
  paged: 'findings',
  effects: ['write'],
  writeIsOptional: true,
  writesNoFiles: true,
} as const;

function ask(
  { storeInGraph, ...asked }: Partial<Submitted> & { expert: string; storeInGraph: boolean },
  call: Call,
): Promise<ExpertReview> {
  return askExpert(
    call.workspace,
    { ...asked, code: codeOf(call.workspace, asked), store: storeInGraph && call.permissions.write && !call.readsOnly },
    call,
  );
}

export const askMartin = defineTool({
  name: 'ask_martin',
  title: 'Ask for a refactoring review',
  description:
    "Rate code's design 1-5, with each measured smell and the steps of its refactoring from Fowler's catalogue.",
  listed: true,
  input,
  ...shared,
  run: (args, call) => ask({ ...args, expert: 'martin' }, call),
});

export const askBob = defineTool({
  name: 'ask_bob',
  title: 'Ask for a clean code review',
  description:
    "Rate code's design 1-5 by SOLID: its responsibilities and, with filePath, its place in the import graph.",
  listed: true,
  input,
  ...shared,
  run: (args, call) => ask({ ...args, expert: 'bob' }, call),
});

export const askNamedExpert = defineTool({
  name: 'ask_expert',
  title: 'Ask an expert',
  description:
    "Review code's design as any expert from list_experts, the team's own included. A model, if one answers, adds its judgement to the measures.",
  input: { expert: nonBlank, ...input },
  ...shared,
  run: (args, call) => ask(args, call),
});
