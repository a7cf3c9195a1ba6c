import type { Adapter } from '../event.ts';
import { asJson } from './replies.ts';

/** OpenCode has plugins and no hooks. The one that `init` writes, `data/setup/opencode-plugin.js`, reads this. */
export const opencode: Adapter = {
  canAsk: false,
  briefsOn: 'written',
  reply: (verdict) => ({
    ...asJson(verdict),
    ...(verdict.objection && { stderr: `${verdict.objection}\n`, exitCode: 2 }),
  }),
};
