import type { Command } from 'commander';
import type * as z from 'zod';
import { plural } from '../../core/strings.ts';
import type { linkReport } from '../../features/knowledge/links.ts';
import type { schemaReport } from '../../features/knowledge/validate.ts';
import { callInTerminal } from '../answer.ts';
import { type AddCommand, EXIT, type ExitCode, formatOption } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, printAs, printable } from '../terminal.ts';

async function check(format: string, command: Command): Promise<ExitCode> {
  const [{ checkLinks, validateSchemas }, { describeBrokenLink }] = await Promise.all([
    import('../../catalog/knowledge/checking.ts'),
    import('../../features/knowledge/links.ts'),
  ]);
  const { workspace } = locatePaths(command, []);
  const schemas = await callInTerminal<z.output<typeof schemaReport>>(workspace, validateSchemas, {});
  const links = await callInTerminal<z.output<typeof linkReport>>(workspace, checkLinks, {});
  const faults = [...schemas.detail.flatMap(({ errors }) => errors), ...links.broken_links.map(describeBrokenLink)];
  const verdict =
    faults.length > 0
      ? paint('red', `The knowledge base has ${plural(faults.length, 'problem')}.`)
      : paint('green', `The data fits ${plural(schemas.detail.length, 'schema')}, and every link holds.`);
  printAs(format, { ...schemas, ...links }, [...faults.map(printable), verdict].join('\n'));
  return faults.length > 0 ? EXIT.findings : EXIT.clean;
}

export const addKb: AddCommand = (program, exit) => {
  program
    .command('kb')
    .description('check the knowledge base')
    .command('check')
    .description('validate data/ against schemas/, and find references that lead nowhere')
    .addOption(formatOption())
    .action(async ({ format }: { format: string }, command: Command) => exit(await check(format, command)));
};
