import { realPath } from '../../core/workspace/paths.ts';
import { commandFault } from '../../features/rules/command-fault.ts';
import { messageFault } from '../../features/rules/message-fault.ts';
import type { Rule } from '../../features/rules/schema.ts';
import { readShellLine } from '../../features/rules/shell.ts';
import type { Verdict } from '../event.ts';
import { type Case, masked } from './case.ts';
import { type Item, listed, unappliedRules } from './wording.ts';

interface Command {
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

/** Holds a shell line against the rules on commands and commit messages. */
export async function judgeCommand({ line, cwd }: Command, { workspace, failOn }: Case): Promise<Verdict> {
  if (!workspace.isProject) return {};
  const { rules, problems, isMasked } = await (await import('../command-policy.ts')).loadCommandPolicy(workspace);
  const command = { line, cwd: workspace.name(realPath(cwd)) };
  const items = rules
    .filter(({ deniesAt }) => deniesAt.includes(failOn))
    .flatMap(({ definition, grounds }) => faultsOf(definition, command).map((fault): Item => [fault, ...grounds]));
  const verdict = {
    objection: items.length > 0 ? listed('Bylaw denied this command, and no part of it was run.', items) : undefined,
    notice: unappliedRules(problems),
  };
  return isMasked ? masked(workspace, verdict) : verdict;
}
