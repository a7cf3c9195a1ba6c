import { indentOf, insert } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { exceptClauses, type Handler, isBroad, reraises } from '../semantic/exceptions.ts';
import { allArguments, argument, calledName } from '../semantic/expressions.ts';
import { handlersOf } from '../semantic/fastapi.ts';
import { contains, type Node, within } from '../semantic/node.ts';

/** Whether a broad handler still lets the status through, by itself or by a helper that it hands the exception to. */
function keepsStatus(handler: Handler): boolean {
  const { body, variable = '?' } = handler;
  if (reraises(handler) || /isinstance\(\w+, [^:]*HTTPException/.test(body.text)) return true;
  if (body.text.includes(`${variable}.status_code`) || body.text.includes(`attr(${variable}, "status_code"`))
    return true;
  return body.find('call').some((call) => {
    const isTranslator = /handle|translate|convert|map_|to_http|raise_/.test(calledName(call));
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

export const httpExceptionSwallowed: Rule = {
  name: 'http-exception-swallowed',
  needs: [/HTTPException/, /\bexcept\b/],
  *check(file) {
    const raised = file.callsNamed('HTTPException').filter(({ parent }) => parent?.is('raise_statement'));
    for (const call of raised) {
      const handler = catcherOf(call);
      if (!handler || !isBroad(handler) || keepsStatus(handler)) continue;
      // Outside a route, a handler that carries on uses the exception only to leave the block.
      if (!/\b(raise|return)\b/.test(handler.body.text) && !handlersOf(file).has(file.scopeOf(call))) continue;
      // Nothing is lost if the handler answers with the same status.
      const status = statusOf(call);
      if (status !== '' && within(raised, handler.body).some((other) => statusOf(other) === status)) continue;
      const indent = indentOf(file, handler.node);
      const passOn = `except ${call.field('function')?.text}:\n${indent}    raise\n${indent}`;
      yield {
        at: { start: handler.node.start, end: handler.node.start + handler.node.text.indexOf(':') },
        issue: `This handler also catches the ${`${status} \`HTTPException\``.trim()} raised above, so the client never gets that status.`,
        rewrite: { description: 'Let `HTTPException` through', edits: [insert(handler.node.start, passOn)] },
      };
    }
  },
};
