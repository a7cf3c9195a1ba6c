import type { Refinement } from '../rule.ts';
import { exceptClauses, type Handler, handlerOf, reraises } from '../semantic/exceptions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { countBefore, type Span } from '../semantic/node.ts';

function handlerAt(file: PythonFile, at: Span): Handler | undefined {
  const clauses = file.enclosing(at).node.find('except_clause');
  const clause = clauses[countBefore(clauses, at.start + 1) - 1];
  return clause && handlerOf(clause);
}

/** Catching everything is right at a boundary that passes the exception on, such as a worker's main loop. */
export const broadExcept: Refinement = {
  codes: ['E722', 'BLE001'],
  judge(file, at) {
    const isException = /^Exception$/.test(file.text.slice(at.start, at.end));
    const handler = isException ? undefined : handlerAt(file, at);
    if (!handler?.caught.includes('BaseException') || reraises(handler)) return 'drop';
    const { body, variable, node } = handler;
    const isStored =
      variable !== undefined &&
      new RegExp(`(set_exception\\(|_error\\(|= |put\\(|append\\()${variable}\\b`).test(body.text);
    const isReported = /exc_info\(|print_exc|format_exc|handle_?[eE]rror|showtraceback|_exit\(|\braise\b/.test(
      body.text,
    );
    const letsInterruptsThrough = exceptClauses(node.parent ?? node).some(({ caught }) =>
      caught.some((name) => /KeyboardInterrupt|SystemExit|CancelledError/.test(name)),
    );
    return isStored || isReported || letsInterruptsThrough ? 'nice-to-have' : 'keep';
  },
};
