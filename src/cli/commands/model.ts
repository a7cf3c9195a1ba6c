import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../core/strings.ts';
import { inTerminal } from '../answer.ts';
import type { AddCommand } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { print, printAside, printable } from '../terminal.ts';

/** A line for each tenth, which suits a terminal and a log alike. */
function inTenths(what: string): (done: number, total: number) => void {
  let shown = 0;
  return (done, total) => {
    const tenths = Math.floor((done * 10) / total);
    if (tenths > shown) printAside(`${what}: ${tenths * 10}%`);
    shown = tenths;
  };
}

async function pull({ from }: { from?: string }, command: Command): Promise<void> {
  const [{ pullModel }, { MODEL_NAME, pulledFolder }, { indexForSearch }] = await Promise.all([
    import('../../core/search/pull.ts'),
    import('../../core/search/model-files.ts'),
    import('../../features/research/index-for-search.ts'),
  ]);
  const bytes = await pullModel(from && resolve(from), { progress: inTenths(`Downloading ${MODEL_NAME}`) });
  const verb = bytes > 0 ? `Stored ${(bytes / 1e6).toFixed(1)} MB of` : 'Already have';
  print(`${verb} ${MODEL_NAME} in ${printable(pulledFolder())}.`);
  const { workspace } = locatePaths(command, []);
  const indexed = await inTerminal(workspace, ({ warn }) =>
    indexForSearch(workspace, (what) => ({ warn, progress: inTenths(`Indexing ${what}`) })),
  );
  print(`Indexed ${plural(indexed, 'new text')}.`);
}

export const addModel: AddCommand = (program) => {
  program
    .command('model')
    .description('add search by meaning')
    .command('pull')
    .description("download the embedding model (24 MB), and index the guide and the project's memory")
    .option('--from <dir>', 'copy it from this folder instead')
    .action(pull);
};
