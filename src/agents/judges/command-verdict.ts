import type { Severity } from '../../core/finding.ts';
import { commandFault } from '../../features/rules/command-fault.ts';
import { messageFault } from '../../features/rules/message-fault.ts';
import type { Rule } from '../../features/rules/schema.ts';
import { readShellLine } from '../../features/rules/shell.ts';
import type { CommandPolicy } from '../command-policy.ts';
import type { Verdict } from '../event.ts';
import { type Item, listed, unappliedRules } from './wording.ts';

export interface Command {
  line: string;
  cwd: string;
}

function faultsOf(rule: Rule, command: Command): string[] {
  const { id, 'forbid-command': forbidden, 'commit-message': form = '' } = rule;
  if (forbidden) return [commandFault(forbidden, rule, command) ?? []].flat();
  return readShellLine(command.line).flatMap(
    ({ message }) => (message && messageFault(form, id, { text: message })) || [],
  );
}

export function verdictOnCommand({ rules, problems }: CommandPolicy, command: Command, failOn: Severity): Verdict {
  const items = rules
    .filter(({ deniesAt }) => deniesAt.includes(failOn))
    .flatMap(({ definition, grounds }) => faultsOf(definition, command).map((fault): Item => [fault, ...grounds]));
  return {
    objection: items.length > 0 ? listed('Bylaw denied this command, and no part of it was run.', items) : undefined,
    notice: unappliedRules(problems),
  };
}
