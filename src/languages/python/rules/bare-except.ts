import { replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { isBoundary, losesLittle } from '../semantic/catch-all.ts';
import { handlerOf, reraises } from '../semantic/exceptions.ts';

/** Ruff's check of `except BaseException` also reports every `except Exception`, and excuses a handler that logs. */
export const bareExcept: Rule = {
  name: 'bare-except',
  *check(file) {
    for (const handler of file
      .nodesWith('except_clause', /except\b[^:]*BaseException\b/)
      .filter(({ text }) => /^[^:]*BaseException\b/.test(text))
      .map(handlerOf)) {
      if (!handler.caught.includes('BaseException') || reraises(handler) || isBoundary(handler)) continue;
      // Whoever names `BaseException` and says why has thought about it.
      if (/^.*: +# \w|\braise SystemExit\b/.test(handler.node.text)) continue;
      const start = handler.node.start + handler.node.text.indexOf('BaseException');
      const at = { start, end: start + 'BaseException'.length };
      const issue = '`BaseException` includes Ctrl-C and cancellation, and this handler does not re-raise.';
      // Whoever names it in a project has chosen it, and outside a coroutine only an interrupt is at stake.
      const { isAsync } = file.scopeOf(at);
      const swallowsCancel = isAsync && !handler.variable;
      const severity = losesLittle(handler, isAsync) || !(swallowsCancel || file.isPasted) ? 'nice-to-have' : undefined;
      yield { at, issue, severity, rewrite: replace(at, 'Exception', 'Let interrupts through') };
    }
  },
};
