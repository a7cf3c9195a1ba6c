import { type Kind, type Texts, texts } from '../kind.ts';
import { insteadOf, joined, quoted } from '../wording.ts';

export const forbidCommand: Kind<Texts> = {
  value: texts.describe('Commands as they are typed, such as "pip" or "git push --force".'),
  options: ['unless', 'use'],
  judges: 'command',
  describe(value, rule, place) {
    const unless = rule.unless ? ` without ${joined(quoted(rule.unless), 'or')}` : '';
    return `No command${rule.in ? ` in ${place}` : ''} may run ${joined(quoted(value), 'or')}${unless}${insteadOf(rule)}`;
  },
  concerns: () => false,
  async check(value, { rule, scope, reportAtRule }) {
    if (!scope.command) return;
    const { commandFault } = await import('../command-fault.ts');
    const fault = commandFault(value, rule, scope.command);
    if (fault) reportAtRule(fault);
  },
};
