import { posix } from 'node:path';
import type { Block } from '../../core/documents/outline.ts';
import type { InstructionFile } from '../instructions/load.ts';
import type { Script } from '../inventory/scripts.ts';
import type { Command, Purpose, ToolRun } from './command.ts';
import { purposeOfName } from './declared.ts';
import { commandsIn, isLiteral, type ShellCommand, scriptCalled, toolsOf } from './follow.ts';
import { pythonLauncher, type Survey } from './survey.ts';
import type { Job } from './workflows.ts';

/** Options and words by which a command runs a part of the suite, never ends, or does something else than test. */
const PARTIAL =
  /^(-k|-t|-Z|-run|-bench|-fuzz|-c$|--(shard|partition|cargo-profile|splits|grep|watch|ui|collect-only|co|lf|last-failed|help|version|no-run|doc|target|test|bench|update|snapshot-update|inline-snapshot|record-mode|testNamePattern|changed|pdb))(=|$)|^(watch|bench|list|install)$|path\/to|::/;
const OF_THE_MACHINE = /^(UV|CARGO|RUSTUP|PIP|GITHUB|TURBO|NX|BYLAW|LD)_|^(CI|COLUMNS|PATH|HOME)$|COLORS?$|VERSION$/;
const END_TO_END = /e2e|end.to.end|playwright|cypress/i;

function isPartial({ name, words }: ToolRun): boolean {
  const marker = name === 'pytest' && words.includes('-m') ? words[words.indexOf('-m') + 1] : undefined;
  const isOneCrate = name.startsWith('cargo') && words.some((word) => /^(-p|--package)$/.test(word));
  const isChosen = (word: string): boolean => PARTIAL.test(word) && (word !== '-c' || name === 'go test');
  return (marker !== undefined && !marker.startsWith('not ')) || isOneCrate || words.some(isChosen);
}

function purposeOf(script: Script | undefined, tools: Command['tools'], words: readonly string[]): Purpose | undefined {
  if (script)
    return words.some((word) => PARTIAL.test(word) || /^\w+=/.test(word)) ? undefined : purposeOfName(script.name);
  const [purpose, ...others] = new Set(tools.map((tool) => tool.purpose));
  if (others.length > 0 || tools.some(isPartial)) return undefined;
  return purpose === 'test' && words.some((word) => !/^-|^not /.test(word) && END_TO_END.test(word)) ? 'e2e' : purpose;
}

function commandOf(survey: Survey, shell: ShellCommand, evidence: string): Command[] {
  const { cwd } = shell;
  if (cwd !== '.' && !survey.folders.has(cwd)) return [];
  const [script, tools] = [scriptCalled(survey, shell), toolsOf(survey, shell)];
  const isDirect = tools[0]?.wrapped === shell.wrapped;
  // A shell file can do without an argument that only CI knows, while a tool's options cannot be cut apart.
  const words = isDirect || script ? shell.wrapped : shell.wrapped.filter(isLiteral);
  const purpose = purposeOf(script, tools, words);
  if (!purpose || words.some((word) => !isLiteral(word) || /\*|^sudo$/.test(word))) return [];
  // CI often activates the environment in an earlier step.
  const isBare =
    isDirect && tools[0]?.ecosystem === 'pypi' && !/^(uvx?|poetry|pdm|pipenv|hatch)$|\//.test(words[0] ?? '');
  const command = isBare ? [...pythonLauncher(survey, cwd), ...words] : words;
  return [{ purpose, command, cwd, evidence, env: portable(shell.env), tools }];
}

/** The variables that the tests need anywhere, without those that set up CI's own machine. */
function portable(env: Record<string, string> = {}): Record<string, string> {
  const entries = Object.entries(env).filter(
    ([name, value]) => /^\w+$/.test(name) && isLiteral(value) && !OF_THE_MACHINE.test(name),
  );
  return Object.fromEntries(entries);
}

/** The services of a job, with those that it starts through Compose. */
function servicesOf({ services, steps }: Job): string[] {
  const started = steps.flatMap(({ run = '' }) => /compose\b.* up ([\w -]+)$/m.exec(run)?.[1]?.split(' ') ?? []);
  return [...new Set([...services, ...started.filter((word) => /^[a-z]/.test(word))])];
}

/** Where one step starts a runner several times with different words, each run is only a share of the suite. */
function withoutShares(survey: Survey, commands: readonly ShellCommand[]): ShellCommand[] {
  const runnerOf = (shell: ShellCommand): ToolRun | undefined =>
    toolsOf(survey, shell).find(({ purpose, wrapped }) => purpose === 'test' && wrapped === shell.wrapped);
  const runs = commands.map(runnerOf);
  const chosen = ({ words }: ToolRun): string => words.filter((word) => !word.startsWith('-')).join(' ');
  const isShare = (run: ToolRun | undefined): boolean =>
    runs.some((other) => run && other?.name === run.name && other.cwd === run.cwd && chosen(other) !== chosen(run));
  return commands.filter((_, at) => !isShare(runs[at]));
}

/** The commands of CI, with those of the jobs that guard a change first. */
export function ciCommands(survey: Survey, jobs: readonly Job[]): Command[] {
  const oddness = ({ triggers, id, file }: Job): number =>
    Number(!triggers.some((event) => /^(pull_request|push|workflow_call|merge_group)/.test(event))) +
    Number(
      /windows|macos|nightly|deploy|release|publish|integration|e2e|bench|docs|example|smoke/i.test(`${file} ${id}`),
    );
  return jobs
    .toSorted((a, b) => oddness(a) - oddness(b))
    .flatMap((job) =>
      job.steps.flatMap((step) =>
        withoutShares(survey, commandsIn(step.run ?? '', step.cwd))
          .flatMap((shell) => commandOf(survey, shell, `${job.file}:${step.line}`))
          .map((command) => {
            const isTest = command.purpose === 'test' || command.purpose === 'e2e';
            const env = { ...(isTest && portable(step.env)), ...command.env };
            const services = isTest ? servicesOf(job) : [];
            return { ...command, env, ...(services.length > 0 && { services }) };
          }),
      ),
    );
}

const ADVISES_AGAINST = /\b(never|not|don't|avoid|instead of|rather than)\b/i;

function shellTexts({ kind, text, labels }: Block): string[] {
  if (kind === 'code')
    return /^(|(ba|z)?sh|shell|console)$/.test(labels?.[0] ?? '') ? [text.replace(/^\$ /gm, '')] : [];
  const spans = [...text.matchAll(/`([^`]+ [^`]+)`/g)];
  const isAdvised = (index: number): boolean => !ADVISES_AGAINST.test(text.slice(0, index).split(/[.;] /).at(-1) ?? '');
  return spans.filter(({ index }) => isAdvised(index)).map(([, code = '']) => code);
}

/** The commands that AGENTS.md and its like give, each from the folder that its file speaks for. */
export async function instructedCommands(survey: Survey, files: readonly InstructionFile[]): Promise<Command[]> {
  const commands: Command[] = [];
  for (const { path, home, outline } of files) {
    for (const block of (await outline()).blocks) {
      for (const shell of shellTexts(block).flatMap((text) => commandsIn(text, posix.normalize(home)))) {
        const offset = block.text.split('\n').findIndex((line) => line.includes(shell.wrapped.join(' ')));
        commands.push(...commandOf(survey, shell, `${path}:${block.line + Math.max(offset, 0)}`));
      }
    }
  }
  return commands;
}
