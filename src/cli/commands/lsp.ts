import type { Command } from 'commander';
import { type AddCommand, accessOf } from '../command.ts';

export const addLsp: AddCommand = (program) => {
  program
    .command('lsp')
    .description('serve findings, fixes and decisions to an editor, over the Language Server Protocol on stdio')
    .option('--stdio', 'has no effect; some editors always pass it')
    .action(async (_flags: object, command: Command) =>
      (await import('../../lsp/server.ts')).serveEditor(accessOf(command)),
    );
};
