import { contains, type Node, within } from '../../../core/syntax/tree.ts';
import { indentOf, insert } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { exceptClauses, type Handler, isBroad, reraises } from '../semantic/exceptions.ts';
import { allArguments, argument, calledName } from '../semantic/expressions.ts';
import { handlersOf, routeByHandler } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';

/** Whether a broad handler still lets the status through, by itself or by a helper that it hands the exception to. */
function keepsStatus(handler: Handler): boolean {
  const { body, variable = '?' } = handler;
  if (reraises(handler) || /isinstance\(\w+, [^:]*HTTPException/.test(body.text)) return true;
  if (body.text.includes(`${variable}.status_code`) || /attr\(\s*\w+,\s*["']status_code/.test(body.text)) return true;
  return body.find('call').some((call) => {
    const isTranslator =
      /handle|translate|convert|map_|to_http|raise_|status/.test(calledName(call)) ||
      (call.parent?.is('raise_statement') && /^[a-z_]/.test(calledName(call)));
    return isTranslator && allArguments(call).some((given) => (given.field('value') ?? given).text === variable);
  });
}

/** The handler of this function that gets an `HTTPException` raised here. */
function catcherOf(statement: Node): Handler | undefined {
  for (const node of statement.ancestors()) {
    const body = node.is('try_statement') ? node.field('body') : undefined;
    if (!body || !contains(body, statement)) continue;
    const handler = exceptClauses(node).find(
      (clause) => isBroad(clause) || clause.caught.some((name) => /HTTPException$/.test(name)),
    );
    if (handler) return handler;
  }
  return undefined;
}

function statusOf(call: Node): string {
  return /(?<!\d)[1-5]\d\d(?!\d)/.exec(argument(call, 'status_code', 0)?.text ?? '')?.[0] ?? '';
}

/** The calls of this file's functions that let a client error out, each with the exception that it raises. */
function throughHelpers(file: PythonFile, raised: Node[]): (readonly [exception: Node, site: Node])[] {
  const escaping = raised.filter((call) => statusOf(call).startsWith('4') && !catcherOf(call));
  const byHelper = new Map(escaping.map((call) => [file.scopeOf(call), call]));
  return file.callsNamed(...new Set([...byHelper.keys()].map(({ name }) => name))).flatMap((site) => {
    const helper = file.definitionOf(site.field('function'));
    const exception = helper && byHelper.get(helper);
    return exception && routeByHandler(file).has(file.scopeOf(site)) ? [[exception, site] as const] : [];
  });
}

export const httpExceptionSwallowed: Rule = {
  name: 'http-exception-swallowed',
  *check(file) {
    const raised = file.callsNamed('HTTPException').filter(({ parent }) => parent?.is('raise_statement'));
    for (const [call, site] of [...raised.map((call) => [call, call] as const), ...throughHelpers(file, raised)]) {
      const handler = catcherOf(site);
      if (!handler || !isBroad(handler) || keepsStatus(handler)) continue;
      // Outside a route, a handler that carries on uses the exception only to leave the block.
      if (!/\b(raise|return)\b/.test(handler.body.text) && !handlersOf(file).has(file.scopeOf(site))) continue;
      // Nothing is lost if it was a server error anyway, or the handler answers with the same status.
      const status = statusOf(call);
      if (status.startsWith('5')) continue;
      if (status !== '' && within(raised, handler.body).some((other) => statusOf(other) === status)) continue;
      const indent = indentOf(file, handler.node);
      const passOn = `except ${call.field('function')?.text}:\n${indent}    raise\n${indent}`;
      yield {
        at: { start: handler.node.start, end: handler.node.start + handler.node.text.indexOf(':') },
        issue: `This handler also catches the ${`${status} \`HTTPException\``.trim()} raised in its \`try\`, so the client never gets that status.`,
        rewrite: { description: 'Let `HTTPException` through', edits: [insert(handler.node.start, passOn)] },
      };
    }
  },
};
