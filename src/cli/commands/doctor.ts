import { type Command, Option } from 'commander';
import type { Checked } from '../../features/workbench/doctor.ts';
import { type AddCommand, EXIT } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, print, printable, printJson, type Style } from '../terminal.ts';

const STYLES: Record<Checked['status'], Style> = { ok: 'green', warning: 'yellow', error: 'red' };

function describe(checks: readonly Checked[]): string {
  const width = Math.max(...checks.map(({ name }) => name.length));
  const lines = checks.flatMap(({ name, status, detail, suggestions }) => [
    `${paint(STYLES[status], status.padEnd(7))}  ${name.padEnd(width)}  ${printable(detail)}`,
    ...suggestions.map((suggestion) => `${' '.repeat(width + 11)}${paint('dim', printable(suggestion))}`),
  ]);
  return lines.join('\n');
}

export const addDoctor: AddCommand = (program, exit) => {
  program
    .command('doctor')
    .description("check the installation, the project's setup, and the programs that Bylaw uses")
    .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'))
    .action(async ({ format }: { format: string }, command: Command) => {
      const { diagnose } = await import('../../features/setup/doctor.ts');
      const checks = await diagnose(locatePaths(command, []).workspace);
      if (format === 'json') printJson({ checks });
      else print(describe(checks));
      if (checks.some(({ status }) => status === 'error')) exit(EXIT.findings);
    });
};
