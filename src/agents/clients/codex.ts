import type { Adapter } from '../event.ts';
import { claude } from './claude.ts';
import { asJson } from './replies.ts';

/** Claude Code's protocol, but it refuses "ask", and of a hook that fails it shows only the exit code. */
export const codex: Adapter = {
  canAsk: false,
  briefsOn: 'write',
  reply: (verdict, kind) =>
    verdict.objection || verdict.context ? claude.reply(verdict, kind) : asJson({ systemMessage: verdict.notice }),
};
