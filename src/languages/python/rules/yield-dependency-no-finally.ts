import type { Node } from '../../../core/syntax/tree.ts';
import { indentOf, quote, replace } from '../rewrites.ts';
import type { Rewrite, Rule } from '../rule.ts';
import { exceptClauses, isBroad, reraises } from '../semantic/exceptions.ts';
import { handlersOf, handlesRequests } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { hasDecorator, isGenerator } from '../semantic/models.ts';
import type { Scope } from '../semantic/scope.ts';

const CLEANUP =
  /\.(a?close|release|dispose|disconnect|quit|rollback|remove|unlink|rmtree|cleanup|putconn|shutdown|terminate)\(/;

/** Functions in which an exception of the caller is raised at the `yield`. A fixture or a lifespan sees none. */
function receivesExceptions(file: PythonFile, scope: Scope): boolean {
  if (/lifespan/i.test(scope.name) || /^_?app$/.test(scope.parameters[0]?.name ?? '')) return false;
  if (scope.name === '__call__') return handlesRequests(file);
  if (scope.decorators.length > 0) return hasDecorator(file, scope, /^(async)?contextmanager$/);
  return (
    handlersOf(file).has(scope) ||
    (!scope.parent?.isClass && /^(get|provide)_|(db|session|conn|connection)$/.test(scope.name))
  );
}

/** The statements that run after a `yield` only if it raises nothing. */
function skippedOnError(yielded: Node): Node[] {
  const skipped: Node[] = [];
  for (const node of yielded.ancestors()) {
    if (node.is('for_statement', 'while_statement')) return [];
    if (node.is('block')) skipped.push(...node.children.filter(({ start }) => start > yielded.start));
    if (!node.is('try_statement')) continue;
    const isHandled = exceptClauses(node).some(
      (handler) => isBroad(handler) && (!reraises(handler) || /close\(/.test(handler.body.text)),
    );
    if (isHandled || node.children.at(-1)?.is('finally_clause')) return [];
  }
  // What a `with` opened, it also closes.
  return yielded.closest('with_statement') ? [] : skipped;
}

function wrapInTry(file: PythonFile, statement: Node, rest: Node[]): Rewrite | undefined {
  const last = rest.at(-1);
  if (!last || last.parent !== statement.parent || rest.some(({ text }) => /\n|commit\(/.test(text))) return undefined;
  const lines = ['try:', `    ${statement.text}`, 'finally:', ...rest.map(({ text }) => `    ${text}`)];
  return replace(
    { start: statement.start, end: last.end },
    lines.join(`\n${indentOf(file, statement)}`),
    'Clean up in `finally`',
  );
}

export const yieldDependencyNoFinally: Rule = {
  name: 'yield-dependency-no-finally',
  *check(file) {
    if (!file.mayHold('yield') || !file.mayHold(CLEANUP)) return;
    for (const scope of file.scopes) {
      if (!scope.isFunction || !isGenerator(scope) || !receivesExceptions(file, scope)) continue;
      const [yielded, another] = scope.own('yield');
      if (!yielded?.parent || another || yielded.text.startsWith('yield from')) continue;
      const rest = skippedOnError(yielded);
      const cleanup = rest.find(({ text }) => CLEANUP.test(text));
      if (!cleanup) continue;
      const issue = `${quote(cleanup)} is skipped when the code that uses \`${scope.name}\` raises.`;
      yield { at: yielded, issue, rewrite: wrapInTry(file, yielded.parent, rest) };
    }
  },
};
