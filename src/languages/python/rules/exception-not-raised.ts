import { insert, quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { calledName } from '../semantic/expressions.ts';

const EXCEPTION = /^([A-Z]\w*)?(Error|Exception|NotFound|Denied|Http404|BadRequest|Forbidden|Unauthorized)$/;
/** A search is far quicker from fixed text, so this starts at the name's end and looks back. */
const STANDS_ALONE =
  /(Error|Exception|NotFound|Denied|Http404|BadRequest|Forbidden|Unauthorized)(?=\s*\()(?<=(^|[:;])[ \t]*[\w.]*)/m;

/** Ruff knows only the built-in exceptions. */
export const exceptionNotRaised: Rule = {
  name: 'statement-without-effect',
  *check(file) {
    if (!file.mayHold(STANDS_ALONE)) return;
    for (const call of file.calls) {
      if (!EXCEPTION.test(calledName(call)) || !call.parent?.is('expression_statement')) continue;
      // A test may only want to see the constructor fail, and a method of an object is no class.
      if (/raises/i.test(call.closest('with_statement')?.children[0]?.text ?? '') || !file.callee(call)) continue;
      yield {
        at: call,
        issue: `${quote(calledName(call))} is created but never raised, so the code goes on as if nothing were wrong.`,
        advice: 'Put `raise` in front of the exception.',
        rewrite: { description: 'Raise it', edits: [insert(call.start, 'raise ')] },
      };
    }
  },
};
