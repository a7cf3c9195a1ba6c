import { type Command, Option } from 'commander';
import { SEVERITIES, type Severity } from '../../core/finding.ts';
import { type AddCommand, accessOf } from '../command.ts';

export const addHook: AddCommand = (program, exit, input) => {
  program
    .command('hook')
    .description("guard a coding agent: answer the event of its client's hook, which is read on stdin")
    .option(
      '--client <name>',
      'whose protocol to speak: claude, codex, gemini, vscode, copilot, cursor, kiro or opencode',
    )
    .addOption(
      new Option('--fail-on <severity>', 'report this severity or above').choices(SEVERITIES).default('important'),
    )
    .action(async ({ client, failOn }: { client?: string; failOn: Severity }, command: Command) => {
      const { answerEvent } = await import('../hook-event.ts');
      exit(await answerEvent({ client, input, failOn, access: accessOf(command) }));
    });
};
