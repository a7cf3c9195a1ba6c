import type { Command } from 'commander';
import { BylawError } from '../../core/errors.ts';
import type { SetupOptions } from '../../features/setup/plan.ts';
import { inTerminal, masked } from '../answer.ts';
import { type AddCommand, commaList } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { print } from '../terminal.ts';

interface Flags extends SetupOptions {
  client?: string[];
  yes?: boolean;
  dryRun?: boolean;
}

async function isAgreed(): Promise<boolean> {
  const { askYesOrNo, canAsk } = await import('../ask.ts');
  if (canAsk()) return askYesOrNo('\nWrite these files?');
  throw new BylawError('invalid_argument', 'Nothing was written, because there is no terminal to ask in.', [
    'Add --yes to write these files, or --dry-run only to see them.',
  ]);
}

async function init(flags: Flags, command: Command): Promise<void> {
  const [{ filesOf, planSetup }, { applyPlan }, { describeNextSteps, describePlan }] = await Promise.all([
    import('../../features/setup/plan.ts'),
    import('../../features/setup/apply.ts'),
    import('./init/describe.ts'),
  ]);
  const { workspace } = locatePaths(command, []);
  const plan = await inTerminal(workspace, (task) => planSetup(workspace, { ...flags, clients: flags.client }, task));
  print(await masked(workspace, describePlan(plan, workspace)));
  if (filesOf(plan).length > 0) {
    if (flags.dryRun || !(flags.yes || (await isAgreed()))) return print('\nNothing was written.');
    await inTerminal(workspace, (task) => applyPlan(workspace, plan, task));
  }
  print(`\n${describeNextSteps(plan, workspace)}`);
}

export const addInit: AddCommand = (program) => {
  program
    .command('init')
    .description('set a project up: first rules, a baseline of old findings, and your agent')
    .option(
      '--client <names>',
      'some of claude, cursor, kiro, gemini, vscode, copilot, codex, opencode and claude-desktop, or all, or none (default: those present)',
      commaList,
    )
    .option('-y, --yes', 'write without asking')
    .option('--dry-run', 'show what would be written')
    .option('--no-rules', 'add no rules')
    .option('--no-baseline', 'leave old findings in the review')
    .option('--no-hook', "leave the clients' hooks alone")
    .action(init);
};
