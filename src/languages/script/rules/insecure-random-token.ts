import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';
import { FUNCTIONS } from '../expressions.ts';

const SECRET = /(token|secret|passw(or)?d|otp|salt|session_?id|api_?key|(reset|verification|auth)_?code)$/i;

/** A session's id in a page only groups events, and beside real randomness this is the fallback. */
function isWeaklyNeeded({ isPasted, text }: ParsedFile, name: string): boolean {
  const isLabel =
    /IdFor|^(mock|fake|dummy)/.test(name) ||
    (/session_?id$/i.test(name) && !/set-?cookie|\.cookies?\b ?[(=.]|\bres\./i.test(text));
  return !isPasted && (isLabel || /getRandomValues|randomUUID\b[^;]{0,80}[?:]/.test(text));
}

export const insecureRandomToken: TreeRule<ParsedFile> = {
  name: 'insecure-random-token',
  *check(file) {
    for (const call of nodesWith(file, ['call_expression'], /Math\.random\(/).filter(
      ({ text }) => text === 'Math.random()',
    )) {
      const holder = call.closest(
        'variable_declarator',
        'pair',
        'assignment_expression',
        'augmented_assignment_expression',
        ...FUNCTIONS,
      );
      const fn = call.closest(...FUNCTIONS);
      // A function's name says what the value is for, unless the value is a mere option or the function a handler.
      const maker = holder?.is('pair') ? undefined : (fn?.field('name') ?? fn?.parent?.field('name'));
      const names = [holder?.children[0], maker]
        .map((node) => node?.text ?? '')
        .filter((text) => !/^(handle|on)[A-Z]/.test(text));
      const name = names.find((candidate) => SECRET.test(candidate) && /^[\w$.]+$/.test(candidate));
      // A delay or a sample inside a function about tokens is not the token.
      // A value that is only compared with its own copy tells one request from the next.
      if (name && !file.text.includes(`== ${name})`) && !/delay|jitter|wait|backoff|timeout/i.test(holder?.text ?? ''))
        yield {
          at: call,
          severity: isWeaklyNeeded(file, name) ? 'nice-to-have' : undefined,
          issue: `\`${name}\` is made with \`Math.random\`, whose output can be predicted.`,
        };
    }
  },
};
