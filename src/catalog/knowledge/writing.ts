import * as z from 'zod';
import * as write from '../../features/knowledge/write.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const logEvent = defineTool({
  name: 'log_event',
  title: 'Log an event',
  description: "Add an event to the knowledge base's log, under the next EVT id. Refuses references that lead nowhere.",
  input: {
    title: nonBlank,
    body: z.string().optional().describe('Markdown.'),
    refs: z.array(z.string()).optional().describe('Ids such as EVT-0002, DOC-0001 or CMP-0001.'),
    type: nonBlank.optional().describe('Default: event.'),
    date: z.iso.date().optional().describe('Default: today.'),
  },
  output: { id: z.string(), path: z.string() },
  effects: ['write'],
  run: (event, call) => write.logEvent(call.workspace, event, call),
});

export const updateState = defineTool({
  name: 'update_state',
  title: 'Update the state',
  description:
    "Change fields of the knowledge base's data/state.yaml, keeping its comments. Refuses a change that breaks its schema or cites a missing id.",
  input: {
    changes: z.record(z.string(), z.unknown()).describe('Maps merge, lists replace, and null removes a field.'),
  },
  output: { path: z.string(), changed: z.array(z.string()) },
  effects: ['write'],
  run: ({ changes }, call) => write.updateState(call.workspace, changes, call),
});
