import { plainCallee } from '../calls/callee.ts';
import { isLibraryName } from '../calls/questions.ts';
import type { Rule } from '../rule.ts';
import { allArguments, calledName } from '../semantic/expressions.ts';

const BINDS_NAMES = /\b(?:from\s+([\w.]+)\s+)?import\s*(\([^)]*|(?:\\\n|.)*)|\bdef\s+(\w+)/g;

/** Matches a call that begins with a name which the file defines, or imports from the project. */
function callOfOwnName(text: string): RegExp {
  const names = [...text.matchAll(BINDS_NAMES)].flatMap(([, from, imported, defined]) =>
    from && isLibraryName(`${from}._`)
      ? []
      : ((imported ?? defined)?.match(/\b[a-z_]\w*/g) ?? []).filter(
          (name) => from || !isLibraryName(`${name}._`) || defined,
        ),
  );
  return new RegExp(`(?<![\\w.]|def )(${[...new Set(names)].join('|') || '(?!)'})(\\.[a-z_]\\w*)*\\(`);
}

export const callMisfit: Rule = {
  name: 'call-does-not-fit',
  *check(file) {
    for (const call of file.isParsed() || file.mayHold(callOfOwnName(file.text)) ? file.calls : []) {
      // Methods can be overridden, and classes have many ways to get their parameters.
      const [, head] = /^(?!self\.|cls\.)([a-z_]\w*)(\.[a-z_]\w*)*\(/.exec(call.text) ?? [];
      const reference = head && file.module.bindings.get(head)?.length === 1 ? plainCallee(file, call) : '';
      if (isLibraryName(reference)) continue;
      const given = allArguments(call).map(({ text, kind }) => ({ text, kind }));
      if (given.some(({ kind }) => kind.endsWith('_splat'))) continue;
      const keywords = given.flatMap(({ kind, text }) => (kind === 'keyword_argument' ? text.split(/\s*=/, 1) : []));
      yield {
        at: call,
        issue: `This call of \`${calledName(call)}\` {}, so it raises \`TypeError\`.`,
        when: { ask: 'misfits', reference, positions: given.length - keywords.length, keywords },
      };
    }
  },
};
