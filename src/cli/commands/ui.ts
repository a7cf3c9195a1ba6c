import { type Command, InvalidArgumentError, Option } from 'commander';
import { inTerminal } from '../answer.ts';
import type { AddCommand } from '../command.ts';
import { paint, print, printable } from '../terminal.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any free port.');
}

async function ui(options: { port?: number; export?: string }, command: Command): Promise<void> {
  const request = (await import('../request.ts')).requestOf(command);
  const { port, export: folder } = options;
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=20');
  if (folder !== undefined) {
    const { exportDashboard } = await import('../../dashboard/export.ts');
    const path = await inTerminal(request.workspace, (task) => exportDashboard(folder, request, task));
    return print(`Wrote ${printable(path)}. It holds the project's decisions, memory and lines of its code.`);
  }
  const { serveDashboard } = await import('../../dashboard/server.ts');
  const [token, readToken] = [process.env.BYLAW_TOKEN?.trim(), process.env.BYLAW_READ_TOKEN?.trim()];
  const address = await serveDashboard(request, { port, token, readToken });
  print(`The dashboard of ${printable(request.workspace.root)} is at ${paint(['bold', 'cyan'], address)}`);
  print(paint('dim', `${token ? 'It asks for the value of BYLAW_TOKEN. ' : ''}Press Ctrl+C to stop.`));
}

export const addUi: AddCommand = (program) => {
  program
    .command('ui')
    .description('show decisions, modules and findings in a browser')
    .option('--port <port>', 'the port on loopback (default: 4770, or any that is free)', parsePort)
    .addOption(new Option('--export <dir>', 'write it as a static site instead').conflicts('port'))
    .action(ui);
};
