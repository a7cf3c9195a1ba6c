import { regexFault } from '../faults.ts';
import { type Kind, text } from '../kind.ts';
import { messageFault, TYPES } from '../message-fault.ts';

export const commitMessage: Kind<string> = {
  value: text.describe('"conventional", or a regular expression that each commit message must match.'),
  judges: 'message',
  describe: (value) =>
    value === 'conventional'
      ? `Commit messages must start with a type, as in "fix(api): …": one of ${TYPES.replaceAll('|', ', ')}`
      : `Commit messages must match /${value}/`,
  fault: (value) => regexFault('commit-message', value),
  concerns: () => false,
  async check(value, { rule, scope, reportAtRule }) {
    const typed = scope.command ? (await import('../shell.ts')).readShellLine(scope.command.line) : [];
    const messages = [...(scope.messages ?? []), ...typed.flatMap(({ message }) => (message ? { text: message } : []))];
    for (const fault of messages.flatMap((message) => messageFault(value, rule.id, message) ?? [])) reportAtRule(fault);
  },
};
