import type { Lines } from '../../core/syntax/lines.ts';
import type { Span } from '../../core/syntax/tree.ts';
import { argument, positional, stringValue } from './semantic/expressions.ts';
import { dependsCalls, routesOf } from './semantic/fastapi.ts';
import type { PythonFile } from './semantic/file.ts';
import { httpCalls } from './semantic/http.ts';
import type { Scope } from './semantic/scope.ts';

const MOST_LINES = 5;

const isAnnotated = ({ node, parameters, isFunction }: Scope): boolean =>
  isFunction &&
  node.field('return_type') !== undefined &&
  parameters.every(({ name, annotation }) => annotation || name === 'self' || name === 'cls');

const HABITS: Record<string, (file: PythonFile) => Span[]> = {
  'Type hints cover the parameters and the result': (file) => file.scopes.filter(isAnnotated),
  'A docstring explains the definition': (file) =>
    file.scopes.filter(({ parent, body }) => parent && body.is('block') && stringValue(body.children[0]?.children[0])),
  'A context manager releases the resource': (file) => file.module.node.find('with_statement'),
  'Only specific exceptions are caught': (file) =>
    file.module.node.find('except_clause').filter(({ text }) => !/^except\s*(:|\(?(Base)?Exception\b)/.test(text)),
  'The cause of an exception is kept with `from`': (file) =>
    file.module.node.find('raise_statement').filter((statement) => statement.field('cause')?.is('identifier')),
  'Query values are passed as parameters': (file) =>
    file.callsNamed('execute').filter((call) => stringValue(positional(call)[0]) && positional(call).length > 1),
  'The request has a timeout': (file) =>
    httpCalls(file).flatMap(({ call }) => (argument(call, 'timeout')?.is('none') === false ? [call] : [])),
  'Secrets are compared in constant time': (file) => file.callsNamed('compare_digest'),
  'Tokens come from the `secrets` module': (file) => file.callsTo('secrets.token_urlsafe', 'secrets.token_hex'),
  'Independent work runs concurrently': (file) => file.callsTo('asyncio.gather', 'asyncio.TaskGroup'),
  'A named logger is used': (file) => file.callsTo('logging.getLogger').filter((call) => positional(call).length > 0),
  'A Pydantic model validates the data': (file) =>
    file.scopes.filter(
      (scope) => scope.isClass && scope.bases.some((base) => file.qualify(base) === 'pydantic.BaseModel'),
    ),
  'Dependencies are injected with `Depends`': (file) =>
    dependsCalls(file).filter((call) => !positional(call)[0]?.is('call')),
  'The route declares its response model': (file) =>
    routesOf(file).flatMap(({ decorator }) =>
      argument(decorator, 'response_model')?.is('none') === false ? [decorator] : [],
    ),
  'Start-up and shutdown are in a lifespan': (file) =>
    file.callsNamed('FastAPI').filter((call) => argument(call, 'lifespan')),
};

export function goodPatternsOf(file: PythonFile, lines: Lines): string[] {
  return Object.entries(HABITS).flatMap(([habit, find]) => {
    const found = [...new Set(find(file).map(({ start }) => lines.position(start).line))];
    const more = found.length > MOST_LINES ? ` and ${found.length - MOST_LINES} more` : '';
    const where = `${found.length === 1 ? 'line' : 'lines'} ${found.slice(0, MOST_LINES).join(', ')}${more}`;
    return found.length > 0 ? [`${habit} (${where}).`] : [];
  });
}
