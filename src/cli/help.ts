import type { Command } from 'commander';
import { BylawError } from '../core/errors.ts';
import { readDataTable } from '../core/package.ts';
import { didYouMean } from '../core/suggest.ts';

interface Help {
  /** For each command's full name, its examples with what they do. */
  examples: Record<string, Record<string, string>>;
  /** Words that people try, and the command that they want. */
  synonyms: Record<string, string>;
}

const help = (): Help => readDataTable('help.yaml') as Help;

export function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

export function withSubcommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withSubcommands)];
}

function examplesText(command: Command): string {
  const examples = Object.entries(help().examples[fullName(command)] ?? {});
  return `\nExamples:\n${examples.map(([line, purpose]) => `  ${line}\n      ${purpose}`).join('\n')}`;
}

function unknownCommand(parent: Command, typed: string): BylawError {
  const everyName = withSubcommands(parent).slice(1).map(fullName);
  const synonym = Object.entries(help().synonyms).find(([word]) => `bylaw ${word}` === `${fullName(parent)} ${typed}`);
  // A tool's name has underscores, and a subcommand may have been typed without its parent.
  const meant = typed.includes('_')
    ? [`bylaw call ${typed}`]
    : [synonym?.[1] ?? everyName.filter((name) => name.endsWith(` ${typed}`))].flat();
  const names = parent.commands.map((command) => command.name());
  return new BylawError('invalid_argument', `"${typed}" is not a command of ${fullName(parent)}.`, [
    ...(meant.length > 0 ? [`Did you mean "${meant.join('" or "')}"?`] : didYouMean(typed, names)),
    `"${fullName(parent)} --help" lists the commands.`,
  ]);
}

/** Gives every command its examples, and its errors a way forward. */
export function addHelp(program: Command): void {
  for (const command of withSubcommands(program)) {
    command.addHelpText('after', () => examplesText(command));
    command.showHelpAfterError(`"${fullName(command)} --help" shows the options, with examples.`);
    if (command.commands.length === 0) continue;
    command.on('command:*', ([typed = '']: string[]) => {
      throw unknownCommand(command, typed);
    });
  }
}
