import { text as readAll } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { SEVERITIES, type Severity } from '../../core/finding.ts';
import { type AddCommand, accessOf } from '../command.ts';

export const addHook: AddCommand = (program, exit) => {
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
      const { guard } = await import('../../agents/guard.ts');
      const input = process.stdin.isTTY ? '' : await readAll(process.stdin);
      const reply = await guard({ client, input, folder: process.cwd(), failOn, access: accessOf(command) });
      process.stdout.write(reply.stdout);
      process.stderr.write(reply.stderr);
      exit(reply.exitCode);
    });
};
