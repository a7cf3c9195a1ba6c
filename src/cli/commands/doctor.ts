import type { Command } from 'commander';
import type { Style } from '../../features/review/show/frame.ts';
import type { Checked } from '../../features/workbench/doctor.ts';
import { masked } from '../answer.ts';
import { type AddCommand, EXIT, formatOption } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, printAs, printable } from '../terminal.ts';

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
    .addOption(formatOption())
    .action(async ({ format }: { format: string }, command: Command) => {
      const { diagnose } = await import('../../features/setup/doctor.ts');
      const { guard } = await import('../../agents/guard.ts');
      const { workspace } = locatePaths(command, []);
      const checks = await masked(
        workspace,
        diagnose(workspace, (sample) => guard({ ...sample, isSample: true })),
      );
      printAs(format, { checks }, describe(checks));
      if (checks.some(({ status }) => status === 'error')) exit(EXIT.findings);
    });
};
