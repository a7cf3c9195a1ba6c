import type { Node } from '../../../core/syntax/tree.ts';
import { nodesWith } from '../../tree-rule.ts';
import { argumentsOf, calleeName, quote } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

interface Listening {
  call: Node;
  event: string;
  listener: string;
}

/** oxlint finds a removal that passes a new function. This one finds a removal under another event. */
export const listenerNotRemoved: ScriptRule = {
  name: 'listener-not-removed',
  *check(file) {
    if (!file.mayHold('removeEventListener')) return;
    const calls = nodesWith(file, ['call_expression'], /EventListener\(/);
    const named = (method: string): Listening[] =>
      calls.flatMap((call) => {
        const [event, listener] = calleeName(call) === method ? argumentsOf(call) : [];
        return event && listener
          ? { call, event: event.is('string') ? event.text.slice(1, -1) : '', listener: listener.text }
          : [];
      });
    const added = named('addEventListener');
    for (const { call, event, listener } of named('removeEventListener')) {
      const events = added.filter((other) => other.listener === listener).map((other) => other.event);
      if (!event || events.length === 0 || events.includes(event) || events.includes('')) continue;
      yield {
        at: call,
        issue: `The listener ${quote(listener)} was added for \`${events[0]}\`, so removing it from \`${event}\` does nothing.`,
      };
    }
  },
};
