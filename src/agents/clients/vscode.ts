import type { Adapter } from '../event.ts';
import { claude } from './claude.ts';
import { copilot } from './copilot.ts';

/** After a tool, only exit code 2 is documented to reach the model. */
export const vscode: Adapter = {
  canAsk: true,
  briefsOn: 'write',
  reply(verdict, kind) {
    const isLikeCopilot = kind === 'start' || (!verdict.objection && !verdict.context);
    return (isLikeCopilot ? copilot : claude).reply(verdict, kind);
  },
};
