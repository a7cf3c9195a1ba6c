import { type Command, Option } from 'commander';
import type { AddCommand, ExitCode } from '../command.ts';
import { formatOption } from '../command.ts';
import type { Invocation } from './adr/invocation.ts';

type Action = (invocation: Invocation) => Promise<ExitCode | undefined>;

const reading = (): Promise<typeof import('./adr/reading.ts')> => import('./adr/reading.ts');
const writing = (): Promise<typeof import('./adr/writing.ts')> => import('./adr/writing.ts');
const checking = (): Promise<typeof import('./adr/checking.ts')> => import('./adr/checking.ts');

export const addAdr: AddCommand = (program, exit) => {
  const adr = program.command('adr').description('list, write and check architecture decision records');
  const add = (usage: string, description: string, load: () => Promise<Action>): Command =>
    adr
      .command(usage)
      .description(description)
      .option('--dir <dir>', 'the folder of records (default: ADR_DIRECTORY, else Bylaw finds them)')
      .addOption(formatOption())
      .action(async (...args: unknown[]) => {
        const [{ invoke }, action] = await Promise.all([import('./adr/invocation.ts'), load()]);
        const code = await invoke(args.at(-1) as Command, action);
        if (code !== undefined) exit(code);
      });

  add('list', 'list the records', async () => (await reading()).list);
  add('show <id>', 'print one record, by id or number', async () => (await reading()).show);
  add('new <title...>', 'write a new record in the style of its neighbours', async () => (await writing()).create)
    .option('--context <text>', 'why a decision is needed')
    .option('--decision <text>', 'what was decided')
    .option('--consequences <text>', 'what follows from it')
    .option('--supersedes <id...>', 'the records that it replaces once it is accepted')
    .addOption(
      new Option('--status <status>', 'its status').choices(['proposed', 'accepted', 'rejected']).default('proposed'),
    )
    .addOption(new Option('--template <name>', "the layout (default: the neighbours')").choices(['nygard', 'madr']));
  add('accept <id>', 'accept a record, and retire those that it supersedes', async () => (await writing()).accept);
  add(
    'supersede <old> [new]',
    'mark a record as superseded by another',
    async () => (await writing()).supersede,
  ).option('--by <id>', 'the new record, as an option');
  add('lint', 'check the records themselves, and their rules', async () => (await checking()).lint);
  add('graph', 'print the records and their links as a Mermaid chart', async () => (await reading()).graph);
  add('suggest [id...]', 'propose rules from the text of the records', async () => (await checking()).suggest).option(
    '--write',
    'add the proposed rules to their records',
  );
};
