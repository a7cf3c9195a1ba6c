import type { Node } from '../../../core/syntax/tree.ts';
import { isA } from '../calls/questions.ts';
import { quote, replace } from '../rewrites.ts';
import type { Hit, Rewrite, Rule } from '../rule.ts';
import { DJANGO_MANAGER, isDjangoQuery } from '../semantic/django.ts';
import { allArguments, calledName, positional, receiver, userOf } from '../semantic/expressions.ts';
import { handlersOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';
import { typeOf } from '../semantic/types.ts';

const ROUND_TRIPS = [
  ...['query', 'execute', 'executemany', 'exec', 'scalar', 'scalars', 'get', 'commit', 'flush', 'refresh', 'merge'],
  ...['set', 'setex', 'incr', 'hget', 'hset', 'hgetall'],
];
const SYNC_DRIVER =
  /^(sqlalchemy\.(orm\.|engine\.)?(session\.)?(Session|sessionmaker|scoped_session|Connection|Engine|create_engine)|sqlmodel\.(Session|create_engine)|(sqlite3|psycopg2?|pymysql|mysql\.connector)\.(extensions\.)?([Cc]onnect(ion)?|[Cc]ursor)|redis\.(Redis|StrictRedis|from_url)(\.from_url)?)$/;

/** Only a synchronous session has `query(Model)`, so that call needs no type. */
function isLegacyQuery(call: Node): boolean {
  const isChained = call.parent?.is('attribute') === true;
  return calledName(call) === 'query' && isChained && /^(\w+\.)?[A-Z][a-z]/.test(positional(call)[0]?.text ?? '');
}

/** A plain `def` route runs in a thread, which is the simplest cure when it awaits nothing. */
function dropAsync(file: PythonFile, scope: Scope): Rewrite | undefined {
  if (!handlersOf(file).has(scope) || /\b(await|async)\b/.test(scope.body.text)) return undefined;
  const keyword = { start: scope.start, end: scope.start + scope.node.text.indexOf('def') };
  return replace(keyword, '', 'Declare it with `def`, which FastAPI runs in a thread');
}

/** A synchronous session that is handed to a function which is not awaited is used on the event loop. */
function handedOn(file: PythonFile): [call: Node, session: Node][] {
  return [...handlersOf(file)].flatMap(({ isAsync, calls, parameters }) => {
    const sessions = parameters.filter(({ name }) => /(db|session)$/.test(name)).map(({ name }) => name);
    if (!isAsync || sessions.length === 0) return [];
    return calls.flatMap((call): [Node, Node][] => {
      if (!/^[a-z]/.test(calledName(call)) || /task|thread|executor|partial|isinstance/.test(calledName(call)))
        return [];
      const session = allArguments(call)
        .map((given) => given.field('value') ?? given)
        .find(({ text }) => sessions.includes(text));
      return session && call.parent?.is('assignment', 'return_statement', 'expression_statement')
        ? [[call, session]]
        : [];
    });
  });
}

function* djangoQueries(file: PythonFile): Generator<Hit> {
  for (const call of file.mayHold(DJANGO_MANAGER)
    ? file.scopes.flatMap(({ isAsync, calls }) => (isAsync ? calls : []))
    : []) {
    if (
      !isDjangoQuery(call) ||
      userOf(call)?.is('await', 'argument_list') ||
      file.scopeOf(call) !== file.enclosing(call)
    )
      continue;
    yield {
      at: call,
      issue: `${quote(call)} is a synchronous query, which Django refuses inside \`async def ${file.scopeOf(call).name}\`.`,
      advice: `Await \`a${calledName(call)}()\` instead, or move the code into a function under \`sync_to_async\`.`,
    };
  }
}

/** Redis answers in well under a millisecond, which adds up only where each request asks it. */
function isQuick(file: PythonFile, scope: Scope, session: Node): boolean {
  return !file.isPasted && /redis/i.test(session.text) && !handlersOf(file).has(scope);
}

export const syncDbInAsyncRoute: Rule = {
  name: 'sync-db-in-async-route',
  *check(file) {
    if (!file.mayBeAsync) return;
    yield* djangoQueries(file);
    const seen = new Set<string>();
    const direct = file.callsNamed(...ROUND_TRIPS).map((call) => [call, receiver(call)] as const);
    for (const [call, session] of [...direct, ...handedOn(file)]) {
      const scope = file.scopeOf(call);
      const key = `${scope.start} ${session?.text}`;
      if (!scope.isAsync || !session || seen.has(key)) continue;
      const type = typeOf(file, session);
      const isCertain = isLegacyQuery(call);
      if ((!type.includes('.') && !isCertain) || call.closest('await', 'expression_statement')?.is('await')) continue;
      seen.add(key);
      yield {
        at: call,
        issue: `${quote(session)} is synchronous, so its queries in \`async def ${scope.name}\` block the event loop.`,
        severity: isQuick(file, scope, session) ? 'nice-to-have' : undefined,
        rewrite: dropAsync(file, scope),
        when: isCertain ? undefined : isA(type, SYNC_DRIVER),
      };
    }
  },
};
