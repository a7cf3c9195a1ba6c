import * as z from 'zod';
import { IMPACTS } from '../call.ts';
import { defineTool } from '../tool.ts';

export const requestActionConfirmation = defineTool({
  name: 'request_action_confirmation',
  title: 'Ask the person to confirm',
  description:
    'Ask the person to approve an action before you take it. Go on only if confirmed is true: it is false when they decline, and when the client cannot ask them.',
  input: {
    action: z.string().trim().min(1).describe('What you want to do, in one line.'),
    details: z.string().describe('Exactly what would change.'),
    impact: z.enum(IMPACTS).default('medium'),
  },
  output: { confirmed: z.boolean(), reason: z.string() },
  run: ({ action, details, impact }, call) => call.confirm({ action: `The agent asks: ${action}`, details, impact }),
});
