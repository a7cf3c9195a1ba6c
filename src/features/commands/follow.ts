import { posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import { orElse } from '../../core/errors.ts';
import type { Script } from '../inventory/scripts.ts';
import { type Invocation, readShellLine } from '../rules/shell.ts';
import { commandTable, type ToolRun } from './command.ts';
import type { Survey } from './survey.ts';

/** One command of a shell text. `stages` are its words behind each wrapper in turn. */
export interface ShellCommand extends Pick<Invocation, 'wrapped' | 'cwd' | 'env'> {
  stages: string[][];
}

/** Whether a word is the same wherever it runs. */
export const isLiteral = (word: string): boolean => !/[$`]|\{\{|<[\w -]+>/.test(word);

const parsed = new LRUCache<string, ShellCommand[]>({ max: 5000 });

export function commandsIn(text: string, cwd: string): ShellCommand[] {
  const known = parsed.get(`${cwd}\0${text}`);
  if (known) return known;
  const commands = new Map<string[], ShellCommand>();
  const shell = text.replace(/\$\{\{.*?\}\}/gs, '$CI_VALUE');
  for (const { wrapped, words, ...rest } of orElse(() => readShellLine(shell, cwd), [])) {
    const stages = [...(commands.get(wrapped)?.stages ?? []), words];
    commands.set(wrapped, { wrapped, cwd: posix.join(rest.cwd, '.'), env: rest.env, stages });
  }
  parsed.set(`${cwd}\0${text}`, [...commands.values()]);
  return [...commands.values()];
}

/** Programs that start another without being wrappers to a rule on commands. */
function behindStarter(words: readonly string[]): string[] {
  const [program = '', second = ''] = words;
  if (program === 'coverage' && words.includes('-m')) return words.slice(words.indexOf('-m') + 1);
  if (/^(dotenv|c8|nyc|xvfb-run)$/.test(program) && words.includes('--')) return words.slice(words.indexOf('--') + 1);
  if (!/^(python|coverage|pnpm|yarn|c8|nyc|xvfb-run)$/.test(program)) return [];
  const rest = words.slice(second === 'run' ? 2 : 1);
  const [inner = '', ...args] = rest.slice(
    Math.max(
      rest.findIndex((word) => !word.startsWith('-')),
      0,
    ),
  );
  return [posix.basename(inner), ...args];
}

function toolOf({ stages, ...place }: ShellCommand): ToolRun | undefined {
  for (const words of [...stages, behindStarter(stages.at(-1) ?? [])]) {
    const found = Object.entries(commandTable().tools).find(([name]) => {
      const [program, word] = name.split(' ');
      const isFlexible = word?.startsWith('-') || /^(mvn|gradle)/.test(name);
      return words[0] === program && (!word || (isFlexible ? words.includes(word) : words[1] === word));
    });
    if (found) return { ...found[1], name: found[0], words, ...place };
  }
  return undefined;
}

const FOLDER_OPTION = /^(-C|--prefix|--dir|--cwd|--directory|--project)(?:=(.*))?$/;
const OTHER_PACKAGES = /^(-F|--filter|-r|--recursive|-ws?|--workspaces?)(=|$)/;

/** The folder that an option such as `-C` moves a command to, and its words without that option. */
function relocated(words: readonly string[], cwd: string): { words: string[]; cwd: string } {
  const at = words.findIndex((word) => FOLDER_OPTION.test(word));
  if (at < 0) return { words: [...words], cwd };
  const attached = FOLDER_OPTION.exec(words[at] ?? '')?.[2];
  return { words: words.toSpliced(at, attached ? 1 : 2), cwd: posix.join(cwd, attached ?? words[at + 1] ?? '', '.') };
}

/** The script or target that a command calls. */
export function scriptCalled(survey: Survey, { stages, cwd: start }: ShellCommand): Script | undefined {
  const { words, cwd } = relocated(stages.findLast(([program]) => program !== 'run') ?? [], start);
  const [program = '', ...args] = words;
  const runner = /^(pnpm|yarn|bun)$/.test(program) ? 'npm' : program;
  if ((runner === 'npm' && args.some((word) => OTHER_PACKAGES.test(word))) || words.join(' ').startsWith('bun test'))
    return undefined;
  const named = args.find((word) => !/^-|=|^\d+$/.test(word) && (runner !== 'npm' || word !== 'run'));
  const name = runner === 'tox' && (!named || /^py[\d.]*$/.test(named)) ? 'test' : named;
  return survey.scripts.get(cwd)?.find((script) => script.runner === runner && script.name === name);
}

function shellFileCalled(survey: Survey, { wrapped, stages, cwd }: ShellCommand): string {
  const [program = '', second] = stages.at(-1) ?? [];
  const named = /^(ba|z)?sh$/.test(program) ? second : wrapped.find((word) => word.endsWith(`/${program}`));
  const text = named ? survey.text(cwd, named) : '';
  return named?.endsWith('.sh') || /^#!.*sh\b/.test(text) ? text : '';
}

/** Every command that one leads to, itself first, through the project's scripts, targets and shell files. */
export function* reachedFrom(survey: Survey, command: ShellCommand, seen = new Set<string>()): Generator<ShellCommand> {
  yield command;
  const script = scriptCalled(survey, command);
  const text = script?.body ?? shellFileCalled(survey, command);
  const cwd = script ? posix.dirname(script.file) : command.cwd;
  if (!text || seen.has(cwd + text) || seen.size > 100) return;
  seen.add(cwd + text);
  for (const inner of commandsIn(text, cwd))
    yield* reachedFrom(survey, { ...inner, env: { ...command.env, ...inner.env } }, seen);
}

export function toolsOf(survey: Survey, command: ShellCommand): ToolRun[] {
  return [...reachedFrom(survey, command)].flatMap((each) => {
    const tool = scriptCalled(survey, each) ? undefined : toolOf(each);
    const moves = each.wrapped[0] === 'uv' && each.wrapped.some((word) => word.startsWith('--directory'));
    return tool ? { ...tool, cwd: moves ? relocated(each.wrapped, each.cwd).cwd : each.cwd } : [];
  });
}

/** The tools that a list of words leads to. */
export function toolsOfWords(survey: Survey, words: readonly string[], cwd: string): ToolRun[] {
  const [command] = commandsIn(words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' '), cwd);
  return command ? toolsOf(survey, command) : [];
}

/** The files and folders of the project that a tool is pointed at, by the word that names each. */
export function targetsOf(survey: Survey, { name, words, cwd }: ToolRun): Map<string, string> {
  const takesValue = /^(-[cpo]|--(config|ignore|rootdir|cov|project|manifest-path|require|import|deselect|ds)[\w-]*)$/;
  const own = name.split(' ');
  const named = words.filter(
    (word, at) => !own.includes(word) && !/^-|^$/.test(word) && !takesValue.test(words[at - 1] ?? ''),
  );
  const paths = named.map(
    (word) => [word, posix.join(cwd, word.replace(/::.*|\/?\.\.\.$|[^/]*\*.*/, ''), '.')] as const,
  );
  return new Map(paths.filter(([, path]) => path === '.' || survey.files.has(path) || survey.folders.has(path)));
}
