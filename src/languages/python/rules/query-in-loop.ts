import { uniqBy } from 'es-toolkit';
import type { Node } from '../../../core/syntax/tree.ts';
import { quote } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { calledName, positional, receiver } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { type Loop, loopAround, usesItem } from '../semantic/loops.ts';
import { isMigration } from '../semantic/models.ts';
import { typeOf } from '../semantic/types.ts';

const RUNS_STATEMENT = [
  'execute',
  'exec',
  'scalar',
  'scalars',
  'fetch',
  'fetchrow',
  'fetchval',
  'fetch_one',
  'fetch_all',
];
const MODEL = /^(\w+\.)?[A-Z][a-z]\w*(\.\w+)?$/;
/** A piece of each call that `isRead` accepts. */
const READS =
  /find_one|\.\s*(objects|query)\b|\bselect\(|["']\s*[Ss][Ee][Ll][Ee][Cc][Tt]\b|\bget\s*\(\s*(\w+\.)?[A-Z][a-z][\w.]*\s*,/;
const DJANGO_ADVICE = 'Load the rows at once, with `prefetch_related`, `select_related` or an `__in` filter.';
const BATCHES = /batch|chunk|partition|\brange\(.*,.*,/i;

const JOBS = /(^|[/_])(tasks?|jobs?|admin|scheduled|cron|workers?|import\w*|upgrade|sync)(\/|\.py$)/;
const WRITES = /\.(save|delete|remove|create|update|merge|\w+_or_create)\(|\b(db|session)\.add\(/;

/** Each item has its own transaction, or is waited for. */
const ONE_AT_A_TIME = /\.commit\(|\bsleep\(|\bwith \S*(session|begin|transaction)\w*\(/i;

/** A loop over a few fixed items or over batches, or one that walks a tree, cannot be one query. */
function mustRepeat(file: PythonFile, { node, iterable }: Loop): boolean {
  const isFixed = file.valueOf(iterable).is('tuple') || /^[A-Z_]{2,}\b/.test(iterable.text);
  const grows = ['append', 'extend'].some((method) => node.text.includes(`${iterable.text}.${method}(`));
  return isFixed || grows || BATCHES.test(iterable.text) || ONE_AT_A_TIME.test(node.text);
}

function isRead(file: PythonFile, call: Node): boolean {
  const name = calledName(call);
  const owner = receiver(call)?.text ?? '';
  const [first, second] = positional(call);
  if (name === 'find_one' || owner.endsWith('.objects') || /^[A-Z]\w*\.query$/.test(owner)) return true;
  if (!first || owner === '') return false;
  if (name === 'query') return MODEL.test(first.text) || first.text.startsWith('func.');
  if (name === 'get')
    return (
      second !== undefined &&
      MODEL.test(first.text) &&
      (/(db|session)$/i.test(owner) || typeOf(file, receiver(call)).endsWith('Session'))
    );
  const given = file.valueOf(first);
  // A statement may be built on one that was made before the loop.
  const base = /^(where|filter|filter_by)$/.test(calledName(given)) ? receiver(given) : undefined;
  const statement = file.valueOf(base ?? given).text;
  if (/\bfrom "?\{/i.test(statement)) return false;
  return RUNS_STATEMENT.includes(name) && /^(\w+\.)?select\(|^(text\(\s*)?\w?["']+\s*select\b/i.test(statement);
}

/** `db.query(A).filter(b).one()`, given `db.query(A)`. */
function wholeChain(call: Node): Node {
  let chain = call;
  while (chain.parent?.is('attribute') && chain.parent.parent?.is('call')) chain = chain.parent.parent;
  return chain;
}

/** The rows of a query grow with the data. What a caller or a form gives is usually a handful. */
function isOverRows(file: PythonFile, { node, iterable }: Loop): boolean {
  if (file.isPasted) return true;
  // Nobody waits for a job, and a loop that writes makes a trip for each row anyway.
  if (!file.scopeOf(node).parent || JOBS.test(file.path) || WRITES.test(node.text)) return false;
  const inner = /^(enumerate|sorted|list)$/.test(calledName(iterable)) ? positional(iterable)[0] : undefined;
  const source = file.valueOf(inner ?? iterable);
  return (
    source.is('call') &&
    /\.(objects|query|all|scalars|execute|fetch\w*)\b|(^|\.)(get|list|fetch|find)_\w+s\(/.test(source.text)
  );
}

/** `row.tags_set.all()`, or a method of the row that queries, in a loop over a queryset that prefetches nothing. */
function* throughRelation(file: PythonFile, call: Node): Generator<Hit> {
  const [, item, relation] = /^([a-z]\w*)\.(?:(\w+_set)\.(?:all|count|exists)|\w+)\([^()]*\)$/.exec(call.text) ?? [];
  const loop = item && item !== 'self' ? loopAround(call) : undefined;
  if (!loop || loop.binder.field('left')?.text !== item) return;
  const rows = file.valueOf(loop.iterable);
  const model = /^(\w+)\.objects\./.exec(rows.text)?.[1];
  if (!model || /prefetch_related/.test(rows.text) || /^(save|delete)$/.test(calledName(call))) return;
  yield {
    at: call,
    issue: `${quote(call)} runs a query for each row of ${quote(loop.iterable)}${relation ? '' : ': {}'}.`,
    advice: DJANGO_ADVICE,
    severity: relation ? undefined : 'nice-to-have',
    when: relation ? undefined : { ask: 'queries', reference: `${file.qualify(rows, model)}.${calledName(call)}` },
  };
}

function* direct(file: PythonFile, call: Node): Generator<Hit> {
  const loop = isRead(file, call) ? loopAround(call) : undefined;
  if (!loop || mustRepeat(file, loop)) return;
  // A loop that dispatches on each item applies a list of operations in order.
  if (call.closest('elif_clause', 'case_clause', 'for_statement')?.is('elif_clause', 'case_clause')) return;
  const chain = wholeChain(call);
  if (/\.(in_|offset|delete|update|with_for_update)\(/.test(chain.text) || !usesItem(file, loop, chain)) return;
  yield {
    at: chain,
    issue: `This query runs once for each item of ${quote(loop.iterable)}.`,
    severity: isOverRows(file, loop) ? undefined : 'nice-to-have',
    advice: chain.text.includes('.objects') ? DJANGO_ADVICE : undefined,
  };
}

export const queryInLoop: Rule = {
  name: 'query-in-loop',
  *check(file) {
    // A migration runs once.
    if (!file.mayHold(/\bfor\b/) || !file.mayHold(READS) || isMigration(file)) return;
    const queries = file.callsNamed('query', 'get', 'filter', 'filter_by', 'find_one', ...RUNS_STATEMENT);
    // A loop is mended as a whole, so its first query stands for the others.
    yield* uniqBy(
      queries.flatMap((call) => [...direct(file, call)]),
      ({ at }) => loopAround(at as Node)?.node,
    );
    for (const call of file.mayHold(/\.objects\b/) ? file.calls : []) yield* throughRelation(file, call);
  },
};
