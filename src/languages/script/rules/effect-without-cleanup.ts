import { nodesWith } from '../../tree-rule.ts';
import { argumentsOf, calleeName, ownNodes, quote } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

/** What an effect can start that outlives its component, and the signs that the file stops it. */
const STARTERS: [starts: RegExp, stops: RegExp, what: string][] = [
  [/^(window\.)?setInterval\(.*,/s, /clear(Interval|Timeout)/, 'a timer that no cleanup stops with `clearInterval`'],
  [
    /^(window|document)\.addEventListener\((?!\s*['"](load|DOMContentLoaded)['"])/,
    /removeEventListener|\b(signal|once)\b/,
    'a listener that no cleanup removes',
  ],
];

/** These components live as long as the page. */
const MOUNTED_ONCE = /(^|\/)(_app|_*root|analytics|\w*providers?)\.\w+$/i;

export const effectWithoutCleanup: ScriptRule = {
  name: 'effect-without-cleanup',
  *check(file) {
    if (!file.mayHold(/setInterval|addEventListener/)) return;
    const severity = MOUNTED_ONCE.test(file.path) ? 'nice-to-have' : undefined;
    for (const effect of nodesWith(file, ['call_expression'], /use(Layout)?Effect\(/)) {
      const [callback] = /^use(Layout)?Effect$/.test(calleeName(effect)) ? argumentsOf(effect) : [];
      for (const call of callback ? ownNodes(callback, 'call_expression') : []) {
        const [, , what] = STARTERS.find(([starts, stops]) => starts.test(call.text) && !stops.test(file.text)) ?? [];
        if (what)
          yield {
            at: call,
            severity,
            issue: `${quote(call.field('function'))} in this effect leaves ${what}, so it outlives the component.`,
          };
      }
    }
  },
};
