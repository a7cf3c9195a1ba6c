import type { Node } from '../../../core/syntax/tree.ts';
import { argumentsOf, asyncFunctionsOf, calleeName, ownNodes, quote } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

const WRITES = /^(save|destroy|update|create|upsert|bulkCreate|increment|decrement|delete|(create|update|delete)Many)$/;

/** Sequelize takes the transaction as an option, so a write that has none is outside it. */
function lacksOption(fn: Node, call: Node): boolean {
  const isPlain = argumentsOf(call).every((given) => given.is('object') && !/\.\.\.|\btransaction\b/.test(given.text));
  const isModel = /^await \w+\.(save|destroy|update|create|upsert|bulkCreate)\(/.test(call.parent?.text ?? '');
  const passes = (other: Node): boolean => other.text === 'transaction' && other.start < call.start;
  const neighbour = ownNodes(fn, 'shorthand_property_identifier').find(passes);
  return isPlain && isModel && neighbour !== undefined && !/transaction\??\.(commit|rollback)/.test(fn.text);
}

/** Prisma gives the transaction as a client of its own, which stands in for the one that started it. */
function usesOuterClient(fn: Node, call: Node): boolean {
  const starter = fn.parent?.parent;
  const client =
    starter?.is('call_expression') &&
    calleeName(starter) === '$transaction' &&
    starter.field('function')?.field('object')?.text;
  return Boolean(
    client &&
      call.text.startsWith(`${client}.`) &&
      !(fn.field('parameters') ?? fn.field('parameter'))?.text.includes(client),
  );
}

export const writeOutsideTransaction: ScriptRule = {
  name: 'write-outside-transaction',
  *check(file) {
    for (const fn of file.mayHold('transaction') ? asyncFunctionsOf(file) : []) {
      const isCallback = /transaction\($/.test(file.text.slice(Math.max(fn.start - 40, 0), fn.start).trimEnd());
      if (!isCallback && !fn.text.includes('transaction')) continue;
      for (const awaited of ownNodes(fn, 'await_expression')) {
        const [call] = awaited.children;
        if (!call || !WRITES.test(calleeName(call)) || !(lacksOption(fn, call) || usesOuterClient(fn, call))) continue;
        yield {
          at: call,
          issue: `${quote(call.field('function'))} writes outside the transaction that is open here, so a rollback does not undo it.`,
        };
      }
    }
  },
};
