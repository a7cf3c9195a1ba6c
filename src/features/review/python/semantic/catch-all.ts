import { exceptClauses, type Handler } from './exceptions.ts';

const PASSES_IT_ON =
  /exc_info\(|excepthook|(format|print)_exception\(|handle_?[eE]rror|_error_exc|showtraceback|_exit\(/;
/** Code that is given to a worker or an interpreter can raise anything, `SystemExit` included. */
const RUNS_FOREIGN_CODE = /\(\*\w*args\b|\b(exec|eval|import_module|__import__|_?dispatch\w*)\(/;

/** Catching everything is right at a boundary that hands the exception to someone else. */
export function isBoundary({ node, body, variable }: Handler): boolean {
  const statement = node.parent ?? node;
  const isStored =
    variable !== undefined &&
    new RegExp(`(set_exception\\(|_error\\(|= |= \\w+\\(|put\\(|append\\()${variable}\\b`).test(body.text);
  const letsInterruptsThrough = exceptClauses(statement).some(({ caught }) =>
    caught.some((name) => /KeyboardInterrupt|SystemExit|CancelledError/.test(name)),
  );
  const isReported = body.text !== 'pass' && RUNS_FOREIGN_CODE.test(statement.field('body')?.text ?? '');
  // A finaliser has nobody to raise to.
  const isFinaliser = [...node.ancestors()].at(-1)?.parent?.text.startsWith('def __del__') === true;
  return isFinaliser || isStored || isReported || letsInterruptsThrough || PASSES_IT_ON.test(body.text);
}
