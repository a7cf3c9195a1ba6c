import * as z from 'zod';
import { openBase } from '../../features/knowledge/base.ts';
import { nextAction as findNextAction, nextActionSchema } from '../../features/knowledge/next-action.ts';
import { mergedState } from '../../features/knowledge/state.ts';
import { addedOutput } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const getState = defineTool({
  name: 'get_state',
  title: 'Get the current state',
  description: "Get the knowledge base's identity and state, with progress to targets.",
  listed: 'with a knowledge base',
  input: {},
  output: {
    asset: z.unknown().describe('The name.'),
    serial: z.unknown(),
    updated: z.unknown(),
    last_event: z.unknown(),
    systems: z.unknown(),
    open_issues: z.unknown(),
  },
  openEnded: true,
  run(_args, call) {
    // Clients check the fields that any result may carry, so the user's own cannot take those names.
    const fields = Object.entries(mergedState(openBase(call.workspace), call)).map(([key, value]) => [
      Object.hasOwn(addedOutput, key) ? `state_${key}` : key,
      value,
    ]);
    return Object.fromEntries(fields);
  },
});

export const nextAction = defineTool({
  name: 'next_action',
  title: 'Get the next action',
  description: 'Get what to do next, from the knowledge base or TODO.md.',
  listed: 'with a knowledge base',
  input: {},
  output: nextActionSchema.shape,
  run: (_args, call) => findNextAction(call.workspace, call),
});
