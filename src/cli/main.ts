import { Command, CommanderError } from 'commander';
import { reportError } from '../core/errors.ts';
import { version } from '../core/package.ts';
import { announce } from '../core/requests.ts';
import { failureCode } from './arguments.ts';
import { type AddCommand, EXIT, type ExitCode } from './command.ts';
import { addAdr } from './commands/adr.ts';
import { addAsk } from './commands/ask.ts';
import { addCall } from './commands/call.ts';
import { addContext } from './commands/context.ts';
import { addDoctor } from './commands/doctor.ts';
import { addHook } from './commands/hook.ts';
import { addInit } from './commands/init.ts';
import { addKb } from './commands/kb.ts';
import { addLsp } from './commands/lsp.ts';
import { addMemory } from './commands/memory.ts';
import { addModel } from './commands/model.ts';
import { addPractices } from './commands/practices.ts';
import { addRead } from './commands/read.ts';
import { addResident } from './commands/resident.ts';
import { addReview } from './commands/review.ts';
import { addRules } from './commands/rules.ts';
import { addServe } from './commands/serve.ts';
import { addUi } from './commands/ui.ts';
import { addHelp, fullName } from './help.ts';
import { openOutput } from './streams.ts';
import { printError } from './terminal.ts';

/** In the order of the help text. Each loads its real work only when it runs. */
const COMMANDS: AddCommand[] = [
  addInit,
  addReview,
  addContext,
  addRules,
  addAdr,
  addUi,
  addPractices,
  addAsk,
  addMemory,
  addModel,
  addKb,
  addDoctor,
  addHook,
  addLsp,
  addResident,
  addServe,
  addCall,
  addRead,
];

/** An MCP client that is given only the command name, perhaps with options, expects a server. */
function withDefaultCommand(args: string[], program: Command): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const takesValue = (flag?: string): boolean => options.some(({ long, required }) => required && long === flag);
  const isOption = (arg: string, index: number): boolean =>
    (arg.startsWith('--') && !['--help', '--version'].includes(arg)) || takesValue(args[index - 1]);
  return args.every(isOption) && !process.stdin.isTTY ? ['serve', ...args] : args;
}

function optionsGiven(command: Command): string[] {
  const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  return given.flatMap(({ long }) => long ?? []);
}

export function createProgram(exit: (code: ExitCode) => void, input = ''): Command {
  const program = new Command('bylaw')
    .description("A team's coding standards, architecture decisions and memory, enforced.")
    .version(version)
    .option('--root <dir>', 'the project (default: PROJECT_PATH, else the git root or the working folder)')
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', (_program, command) => announce('command', fullName(command), optionsGiven(command)))
    .exitOverride();
  for (const add of COMMANDS) add(program, exit, input);
  addHelp(program);
  return program;
}

export async function main(args: string[], input: string): Promise<ExitCode> {
  openOutput();
  let exitCode: ExitCode = EXIT.clean;
  const program = createProgram((code) => {
    exitCode = code;
  }, input);

  try {
    const chosen = withDefaultCommand(args, program);
    await program.parseAsync(chosen.length > 0 ? chosen : ['--help'], { from: 'user' });
    return exitCode;
  } catch (error) {
    // Commander has already printed its own message.
    if (!(error instanceof CommanderError)) printError(reportError(error));
    return error instanceof CommanderError && error.exitCode === 0 ? EXIT.clean : failureCode(args);
  }
}
