import { exceptClauses, type Handler } from './exceptions.ts';

const PASSES_IT_ON =
  /exc_info(\(|=True)|print_exc\(|excepthook|(format|print)_exception\(|handle_?[eE]rror|_error_exc|showtraceback|_exit\(/;
/** Code that is given to a worker or an interpreter can raise anything, `SystemExit` included. */
const RUNS_FOREIGN_CODE =
  /\(\*\w*args\b|\b(exec|eval|\w*(import|exec|get|load)_module\w*|_load|__import__|\w*dispatch)\(/;

const CLEANS_UP =
  /^(await )?[\w.()[\]]+\.(a?close|unlink|remove|rmtree|kill|terminate|quit|cancel|disconnect|shutdown|stop|rollback)\(|^await [\w.]*task$/;

/** Whether little is lost: the failure is on record outside a coroutine, or only a cleanup is given up. */
export function losesLittle({ node, body }: Handler, isAsync: boolean): boolean {
  const tried = node.parent?.field('body')?.children ?? [];
  const isLogged = !isAsync && /\blog\w*\.(exception|error|warn|warning)\(/i.test(body.text);
  return isLogged || tried.every(({ text }) => CLEANS_UP.test(text));
}

/** Catching everything is right at a boundary that hands the exception to someone else. */
export function isBoundary({ node, body, variable }: Handler): boolean {
  const statement = node.parent ?? node;
  const isStored =
    variable !== undefined &&
    new RegExp(`(set_exception\\(|self\\.\\w+\\(|_error\\(|= |= \\w+\\(|put\\(|append\\()${variable}\\b`).test(
      body.text,
    );
  const letsInterruptsThrough = exceptClauses(statement).some(({ caught }) =>
    caught.some((name) => /KeyboardInterrupt|SystemExit|CancelledError/.test(name)),
  );
  const isReported = body.text !== 'pass' && RUNS_FOREIGN_CODE.test(statement.field('body')?.text ?? '');
  // A finaliser has nobody to raise to, and code that reports an error must not raise another.
  const isLastResort =
    /^def (__del__|_?safe_?\w*)\(/.test([...node.ancestors()].at(-1)?.parent?.text ?? '') ||
    /excepthook\(|print_exc\w*\(/.test(statement.field('body')?.text ?? '');
  return isLastResort || isStored || isReported || letsInterruptsThrough || PASSES_IT_ON.test(body.text);
}
