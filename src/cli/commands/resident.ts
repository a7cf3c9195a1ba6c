import type { Command } from 'commander';
import { plural, printable } from '../../core/strings.ts';
import { findRoot } from '../../core/workspace/find-root.ts';
import { whyNoResident } from '../../resident/address.ts';
import { tellResidents } from '../../resident/control.ts';
import type { Status } from '../../resident/protocol.ts';
import { type AddCommand, accessOf, formatOption } from '../command.ts';
import { print, printAs } from '../terminal.ts';

const NONE = 'No resident is running for this project.';

function describe({ pid, root, startedAt, requests, memoryBytes }: Status): string {
  const memory = `${Math.round(memoryBytes / 2 ** 20)} MB`;
  return `A resident is running for ${printable(root)}: process ${pid}, since ${startedAt}, ${plural(requests, 'request')}, ${memory} with its analysers.`;
}

export const addResident: AddCommand = (program) => {
  const resident = program
    .command('resident')
    .description("see or end the background process that keeps this project's reviews warm");
  resident
    .command('status')
    .description('say whether it is running')
    .addOption(formatOption())
    .action(async ({ format }: { format: string }, command: Command) => {
      const { root } = findRoot(accessOf(command));
      const [residents, disabled] = [await tellResidents(root, 'status'), whyNoResident(root)];
      const lines = residents.length > 0 ? residents.map(describe) : [NONE];
      if (disabled) lines.push(`Commands do their own work, because ${printable(disabled)}.`);
      else if (residents.length === 0) lines.push('"bylaw hook" and "bylaw lsp" start one.');
      printAs(format, { running: residents.length > 0, residents, disabled }, lines.join('\n'));
    });
  resident
    .command('stop')
    .description('end it; the next hook starts another')
    .action(async (_flags: object, command: Command) => {
      const stopped = await tellResidents(findRoot(accessOf(command)).root, 'stop');
      print(stopped.map(({ pid }) => `Stopped the resident, process ${pid}.`).join('\n') || NONE);
    });
};
