import { countBefore } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { isChosen } from '../rules/tls-verification-disabled.ts';

/** Turning certificate checks off behind an option is the operator's choice. */
export const optionalInsecurity: Refinement = {
  codes: ['S323', 'S501'],
  judge(file, at) {
    const call = file.calls[countBefore(file.calls, at.start + 1) - 1];
    if (call && isChosen(file, call)) return 'nice-to-have';
    const condition = call?.closest('if_statement', 'conditional_expression');
    return condition &&
      /verif|insecure|ssl|tls/i.test(condition.children[condition.is('if_statement') ? 0 : 1]?.text ?? '')
      ? 'drop'
      : 'keep';
  },
};
