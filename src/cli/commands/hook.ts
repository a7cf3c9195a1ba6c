import { text as readAll } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { reportError } from '../../core/errors.ts';
import { isAtLeast, SEVERITIES, type Severity } from '../../core/finding.ts';
import { plural } from '../../core/strings.ts';
import { masked } from '../answer.ts';
import { type AddCommand, accessOf, type ExitCode } from '../command.ts';
import { printable, printError } from '../terminal.ts';

/** Claude Code sets these: it gives stderr to the agent on 2, and to the person on any other failure. */
const TELL = { nobody: 0, person: 1, agent: 2 } as const;
/** More would crowd the agent's context. */
const MOST_SHOWN = 10;

async function hook(failOn: Severity, command: Command): Promise<ExitCode> {
  const [{ parseEditEvent }, { locateEdit, reviewEdit }] = await Promise.all([
    import('../../features/setup/edit-event.ts'),
    import('../../features/setup/after-edit.ts'),
  ]);
  let edited: ReturnType<typeof locateEdit>;
  try {
    const event = parseEditEvent(process.stdin.isTTY ? '' : await readAll(process.stdin), process.cwd());
    edited = event && locateEdit(event, accessOf(command));
    if (!event || !edited) return TELL.nobody;
    const { workspace, path } = edited;
    const findings = (await reviewEdit(workspace, path, event, {})).filter(({ severity }) =>
      isAtLeast(severity, failOn),
    );
    if (findings.length === 0) return TELL.nobody;

    const { findingBlocks } = await import('../report/text.ts');
    const shown = await findingBlocks(findings.slice(0, MOST_SHOWN), workspace);
    const rest = findings.length - shown.length;
    const lines = [
      `Bylaw: the edit was saved, and brought ${plural(findings.length, 'new finding')} into ${printable(path)}.`,
      ...shown,
      ...(rest > 0 ? [`And ${rest} more, which a review of the file lists.`] : []),
    ];
    process.stderr.write(await masked(workspace, `${lines.join('\n\n')}\n`));
    return TELL.agent;
  } catch (error) {
    const report = reportError(error);
    printError(edited ? await masked(edited.workspace, report).catch(reportError) : report);
    // An agent that has just broken a rule or the config is the one to mend it.
    return edited && report.type === 'invalid_file' && report.details.file === edited.path ? TELL.agent : TELL.person;
  }
}

export const addHook: AddCommand = (program, exit) => {
  program
    .command('hook')
    .description("tell an agent what its edit broke; reads Claude Code's PostToolUse event on stdin")
    .addOption(
      new Option('--fail-on <severity>', 'report this severity or above').choices(SEVERITIES).default('important'),
    )
    .action(async ({ failOn }: { failOn: Severity }, command: Command) => exit(await hook(failOn, command)));
};
