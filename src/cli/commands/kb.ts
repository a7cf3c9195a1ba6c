import { type Command, Option } from 'commander';
import { plural } from '../../core/strings.ts';
import { openWorkspace } from '../../core/workspace/root.ts';
import { type AddCommand, accessOf, EXIT, type ExitCode } from '../command.ts';
import { inTerminal, paint, print, printable, printJson } from '../terminal.ts';

async function check(format: string, command: Command): Promise<ExitCode> {
  const [{ openBase }, { checkLinks, describeBrokenLink }, { validateSchemas }] = await Promise.all([
    import('../../features/knowledge/base.ts'),
    import('../../features/knowledge/links.ts'),
    import('../../features/knowledge/validate.ts'),
  ]);
  const base = openBase(openWorkspace(accessOf(command)));
  const [schemas, links] = await inTerminal((task) =>
    Promise.all([validateSchemas(base, task), checkLinks(base, task)]),
  );
  const faults = [...schemas.detail.flatMap(({ errors }) => errors), ...links.broken_links.map(describeBrokenLink)];
  const verdict =
    faults.length > 0
      ? paint('red', `The knowledge base has ${plural(faults.length, 'problem')}.`)
      : paint('green', `The data fits ${plural(schemas.detail.length, 'schema')}, and every link holds.`);
  if (format === 'json') printJson({ ...schemas, ...links });
  else print([...faults.map(printable), verdict].join('\n'));
  return faults.length > 0 ? EXIT.findings : EXIT.clean;
}

export const addKb: AddCommand = (program, exit) => {
  program
    .command('kb')
    .description('check the knowledge base')
    .command('check')
    .description('validate data/ against schemas/, and find references that lead nowhere')
    .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'))
    .action(async ({ format }: { format: string }, command: Command) => exit(await check(format, command)));
};
