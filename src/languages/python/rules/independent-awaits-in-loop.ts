import { contains, type Node, within } from '../../../core/syntax/tree.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { calledName, positional, receiver, variablesIn } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { httpCalls } from '../semantic/http.ts';
import { type Loop, loopAround, usesItem } from '../semantic/loops.ts';

const NETWORK_READ = /^_?(fetch|download|ping)(_|$)/;
/** Signs that the order or the pace of the calls is meant. */
const DELIBERATE = /\b(break|return|yield|sleep|retry|attempt|throttle|limiter|semaphore)\b/i;
const READS = /^(get|head)$/;

function isNetworkRead(file: PythonFile, call: Node, requests: Node[]): boolean {
  const name = calledName(call);
  if (within(requests, call).includes(call)) return true;
  const owner = receiver(call)?.text ?? '';
  if (READS.test(name) && /(client|http)$/i.test(owner))
    return /url|^f?["'](https?:|\/)/i.test(positional(call)[0]?.text ?? '');
  const helper = file.definitionOf(call.field('function'));
  if (helper && within(requests, helper).length > 0) return true;
  // Queries on one connection cannot overlap.
  return (
    NETWORK_READ.test(name) &&
    !/(\b|_)(db|conn|connection|database|cursor)\b|fetch(_one|_all|_val)?\(\s*["']/.test(call.text)
  );
}

/** Whether the call reads a variable that an earlier round of the loop has changed. */
function dependsOnEarlierRound(file: PythonFile, loop: Loop, call: Node): boolean {
  const { bindings } = file.scopeOf(call);
  const inputs = variablesIn(call).flatMap((name) => [name, ...variablesIn(file.valueOf(name))]);
  return inputs.some(({ text }) => {
    const isSetLater = bindings.get(text)?.some(({ node, kind, start }) => {
      const isCarried = kind === 'increment' || (start > call.end && !node.is('for_in_clause'));
      return node !== loop.binder && contains(loop.node, node) && isCarried;
    });
    return (
      isSetLater ||
      [`${text}.append(`, `${text}.update(`, ` ${text}[`].some((change) => afterwards(loop, call).includes(change))
    );
  });
}

function afterwards(loop: Loop, call: Node): string {
  return loop.node.text.slice(call.end - loop.node.start);
}

export const independentAwaitsInLoop: Rule = {
  name: 'independent-awaits-in-loop',
  *check(file) {
    if (!file.mayBeAsync || !file.mayHold(/\bfor\b/)) return;
    const requests = httpCalls(file).flatMap(({ call }) => (READS.test(calledName(call)) ? [call] : []));
    const reported = new Set<Node>();
    for (const call of file.calls) {
      const isAwaited = /(await \(?|async with )$/.test(file.text.slice(Math.max(call.start - 11, 0), call.start));
      const loop = isAwaited && isNetworkRead(file, call, requests) ? loopAround(call) : undefined;
      if (!loop || reported.has(loop.node) || loop.node.text.startsWith('async')) continue;
      if (DELIBERATE.test(loop.node.text) || !usesItem(file, loop, call) || dependsOnEarlierRound(file, loop, call))
        continue;
      reported.add(loop.node);
      const issue = `${quote(call.field('function'))} is awaited for one item of ${quote(loop.iterable)} after another, though no call needs an earlier result.`;
      // A helper may well be meant to go easy on its server. A plain request shows that nothing else happens.
      const isPlain = file.isPasted || READS.test(calledName(call));
      yield { at: call, issue, severity: isPlain ? undefined : 'nice-to-have' };
    }
  },
};
