import type { Node } from '../../../core/syntax/tree.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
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
const BATCHES = /batch|chunk|partition|\brange\(.*,.*,/i;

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

export const queryInLoop: Rule = {
  name: 'query-in-loop',
  *check(file) {
    // A migration runs once.
    if (!file.mayHold(/\bfor\b/) || !file.mayHold(READS) || isMigration(file)) return;
    for (const call of file.callsNamed('query', 'get', 'filter', 'filter_by', 'find_one', ...RUNS_STATEMENT)) {
      const loop = isRead(file, call) ? loopAround(call) : undefined;
      if (!loop || mustRepeat(file, loop)) continue;
      // A loop that dispatches on each item applies a list of operations in order.
      if (call.closest('elif_clause', 'case_clause', 'for_statement')?.is('elif_clause', 'case_clause')) continue;
      const chain = wholeChain(call);
      if (/\.(in_|offset|delete|update|with_for_update)\(/.test(chain.text) || !usesItem(file, loop, chain)) continue;
      yield { at: chain, issue: `This query runs once for each item of ${quote(loop.iterable)}.` };
    }
  },
};
