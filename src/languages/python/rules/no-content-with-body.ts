import type { Node } from '../../../core/syntax/tree.ts';
import { quote, replace } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { argument, COMPREHENSIONS, calledName, stringValue } from '../semantic/expressions.ts';
import { type Route, routesOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';
import { typeOf } from '../semantic/types.ts';

const DATA = ['dictionary', 'list', 'string', 'true', 'false', 'integer', ...COMPREHENSIONS];

function isNoContent(file: PythonFile, call: Node): boolean {
  const status = argument(call, 'status_code');
  return status !== undefined && /^204$|NO_CONTENT$/.test(file.valueOf(status).text);
}

/** A call of unknown result may well give `None`, unless the route says otherwise. */
function isBody(file: PythonFile, value: Node, handler: Scope): boolean {
  const made = file.valueOf(value);
  if (made.is('none') || /Response$/.test(typeOf(file, value))) return false;
  // A variable with a name of its own holds something.
  if (value.is('identifier') && !/^(res|ret)/.test(value.text)) return true;
  const declared = handler.node.field('return_type')?.text;
  return (
    made.is(...DATA) ||
    /^[A-Z]/.test(calledName(made)) ||
    (declared !== undefined && !/None|Response|Any/.test(declared))
  );
}

function routeHit(file: PythonFile, { decorator, handler }: Route): Hit[] {
  const status = argument(decorator, 'status_code');
  if (!status || !isNoContent(file, decorator) || /\.status_code = /.test(handler.body.text)) return [];
  const rewrite = replace(status, '200', 'Answer with 200 if the client needs the body');
  const body = handler.own('return_statement').find(({ children: [value] }) => value && isBody(file, value, handler));
  if (body)
    return [{ at: body, issue: `\`${handler.name}\` returns a body, which a 204 response cannot have.`, rewrite }];
  const model = argument(decorator, 'response_model');
  return model && !model.is('none')
    ? [{ at: model, issue: 'A 204 response has no body for this model.', rewrite }]
    : [];
}

function responseHit(file: PythonFile, call: Node): Hit[] {
  const content = argument(call, 'content', 0);
  if (!content || !isNoContent(file, call) || !/^(fastapi|starlette)\./.test(file.callee(call))) return [];
  // As JSON, even `None` is four bytes.
  if (!calledName(call).includes('JSON') && (content.is('none') || stringValue(content) === '')) return [];
  const rewrite = replace(call, 'Response(status_code=204)', 'Send no body', 'from fastapi import Response');
  return [{ at: call, issue: `A 204 response cannot have a body, but this one is given ${quote(content)}.`, rewrite }];
}

export const noContentWithBody: Rule = {
  name: 'no-content-with-body',
  *check(file) {
    for (const route of routesOf(file)) yield* routeHit(file, route);
    for (const call of file.callsNamed('Response', 'JSONResponse', 'ORJSONResponse', 'PlainTextResponse')) {
      yield* responseHit(file, call);
    }
  },
};
