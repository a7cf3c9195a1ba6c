import type { Command } from 'commander';
import { type AddCommand, type ExitCode, formatOption } from '../command.ts';

type Action = (command: Command) => Promise<ExitCode | undefined>;

const reading = (): Promise<typeof import('./rules/reading.ts')> => import('./rules/reading.ts');
const proposing = (): Promise<typeof import('./rules/proposing.ts')> => import('./rules/proposing.ts');

export const addRules: AddCommand = (program, exit) => {
  const rules = program.command('rules').description('list, propose and test rules, and see what they leave unchecked');
  const add = (usage: string, description: string, load: () => Promise<Action>): Command =>
    rules
      .command(usage)
      .description(description)
      .addOption(formatOption())
      .action(async (...args: unknown[]) => {
        const code = await (await load())(args.at(-1) as Command);
        if (code !== undefined) exit(code);
      });

  add('list', 'list the rules, and where they are written', async () => (await reading()).list);
  add('suggest', 'propose rules from the instruction files and the records', async () => (await proposing()).suggest)
    .option('--write', 'adopt them')
    .option('--model', 'have the configured model draft rules for the other statements');
  add('test', 'run each rule on its own examples', async () => (await reading()).test);
  add('coverage', 'show each statement as kept, broken or unchecked', async () => (await reading()).coverage);
  add(
    'import [file...]',
    'convert the contracts of import-linter, tach, dependency-cruiser and Nx',
    async () => (await proposing()).convert,
  ).option('--write', 'save them');
  add('message <file>', "check a commit's message, as a commit-msg hook does", async () => (await reading()).message);
};
