import { posix } from 'node:path';
import { type Command, parse } from 'unbash';
import { lazy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { readDataTable } from '../../core/package.ts';

/** One program that a shell line runs. */
export interface Invocation {
  /** The program first, without its folder or version. */
  words: string[];
  /** The same with what stands in front, such as `sudo` or `uv run --frozen`. */
  wrapped: string[];
  /** The folder that it runs in, after any `cd`. */
  cwd: string;
  /** The variables that are set in front of it. */
  env?: Record<string, string>;
  /** The messages of a `git commit`, as far as they are written out. */
  message?: string;
}

interface Table {
  wrappers: Record<string, string[]>;
  shells: string[];
  spellings: Record<string, Record<string, string>>;
}

const table = lazy(() => readDataTable('commands.yaml') as Table);

/** The keys under which the parser's nodes hold others. Some are getters, which a walk of own keys would miss. */
const BRANCHES = [
  ...['commands', 'command', 'clause', 'then', 'elif', 'else', 'body', 'items', 'wordlist', 'word'],
  ...['name', 'prefix', 'suffix', 'parts', 'script', 'value', 'elements', 'target', 'operation', 'operand'],
  ...['expression', 'left', 'right', 'operands', 'redirects'],
];

const childrenOf = (node: object): unknown[] =>
  Array.isArray(node) ? node : BRANCHES.map((key) => Reflect.get(node, key));

function* nodesIn(node: unknown): Generator<Record<string, unknown>> {
  if (typeof node !== 'object' || node === null) return;
  if (!Array.isArray(node)) yield node as Record<string, unknown>;
  for (const inner of childrenOf(node)) yield* nodesIn(inner);
}

/** `/usr/bin/pip3.12` is `pip`, and `eslint@9` is `eslint`. */
export function programName(word: string): string {
  const name = word.startsWith('@') ? word : posix.basename(word.replaceAll('\\', '/'));
  return name.replace(/\.(exe|cmd)$|(?<=.)@.*$/i, '').replace(/^(pip|python)[\d.]+$/, '$1');
}

/** The words after a wrapper, whose own options may stand before and after each of its words. */
function after(wrapper: string, words: readonly string[]): string[] | undefined {
  const [program, ...parts] = wrapper.split(' ');
  if (words[0] !== program) return undefined;
  let at = 1;
  for (const part of [...parts, undefined]) {
    while (words[at] !== part && /^-|^\w+=|^[\d.]+[smhd]?$/.test(words[at] ?? ''))
      at += table().wrappers[wrapper]?.includes(words[at] ?? '') ? 2 : 1;
    if (part && words[at++] !== part) return undefined;
  }
  return at < words.length ? words.slice(at) : undefined;
}

/** The command that a wrapper runs. */
function unwrapped(words: readonly string[]): string[] | undefined {
  if (words[0] === 'command' && /^-[vV]/.test(words[1] ?? '')) return undefined;
  return Object.keys(table().wrappers)
    .map((wrapper) => after(wrapper, words))
    .find(Boolean);
}

function inputOf(node: unknown): string | undefined {
  for (const { type, body, target } of nodesIn(node)) {
    if (type === 'HereDoc') return (body as { text: string }).text;
    if (type === 'HereString') return (target as { value: string } | undefined)?.value;
  }
  return undefined;
}

/** Agents write `-m "$(cat <<'EOF' … EOF)"`. Any other expansion is unknown until it runs. */
function joinMessages(parts: readonly string[], command: Command): string | undefined {
  const texts = parts.map((text) => (/^\$\(cat\s*<</.test(text) ? inputOf(command) : text));
  return texts.length > 0 && !texts.includes(undefined) && !/^[$`]/.test(texts[0] ?? '')
    ? texts.join('\n\n')
    : undefined;
}

/** Takes the messages out of `git commit`, since they are text and no words of the command. */
function splitMessage(words: readonly string[], command: Command): Pick<Invocation, 'words' | 'message'> {
  const [rest, messages]: [string[], string[]] = [[], []];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, others = '', attached] = /^(?:-([a-zA-Z]*?)m|--message(?:=|$))(.*)$/s.exec(word) ?? [];
    if (attached === undefined) rest.push(word);
    else messages.push(attached || (words[++at] ?? ''));
    if (others) rest.push(`-${others}`);
  }
  const readsInput = /(^| )(-F|--file)[ =]-( |$)/.test(rest.join(' '));
  return { words: rest, message: readsInput ? inputOf(command) : joinMessages(messages, command) };
}

/** The script that `bash -c`, `bash <<EOF` or `eval` runs. */
function scriptOf([program = '', ...words]: readonly string[], command: Command): string | undefined {
  if (program === 'eval') return words.join(' ');
  if (!table().shells.includes(program)) return undefined;
  const flag = words.findIndex((word) => /^-[a-z]*c$/.test(word));
  return flag < 0 ? inputOf(command) : words[flag + 1];
}

function* invocationsOf(command: Command, outer: string[], cwd: string): Generator<Invocation> {
  const args = command.args.map((word) => (word.type === 'Word' ? word.value : word.text));
  const wrapped = [...outer, command.name?.value ?? '', ...args];
  const assigned = command.prefix.flatMap((item) =>
    item.type === 'Assignment' && item.value.type === 'Word' ? [[item.name, item.value.value]] : [],
  );
  const env = assigned.length > 0 ? { env: Object.fromEntries(assigned) } : {};
  for (let next = command.name && [command.name.value, ...args]; next; ) {
    const words = [programName(next[0] ?? ''), ...next.slice(1)];
    const isCommit = words[0] === 'git' && words.includes('commit');
    yield { wrapped, cwd, ...env, ...(isCommit ? splitMessage(words, command) : { words }) };
    yield* walk(parse(scriptOf(words, command) ?? ''), wrapped, { cwd });
    next = unwrapped(words);
  }
}

/** A `cd` moves `shell` for the commands after it, but not beyond a subshell. */
function* walk(node: unknown, outer: string[], shell: { cwd: string }): Generator<Invocation> {
  if (typeof node !== 'object' || node === null) return;
  const type = Reflect.get(node, 'type');
  for (const invocation of type === 'Command' ? invocationsOf(node as Command, outer, shell.cwd) : []) {
    const [program, folder] = invocation.words;
    if (program === 'cd' && folder && !/^[-~$/]/.test(folder) && invocation.wrapped[outer.length] === 'cd')
      shell.cwd = posix.join(shell.cwd, folder);
    yield invocation;
  }
  const own = type === 'Subshell' || 'script' in node ? { ...shell } : shell;
  for (const inner of childrenOf(node)) yield* walk(inner, outer, own);
}

/** Every program that a line runs: in lists, pipes, subshells and substitutions, and behind wrappers. Nothing is run. */
export function readShellLine(line: string, cwd = '.'): Invocation[] {
  try {
    return [...walk(parse(line.replaceAll('\r\n', '\n')), [], { cwd })];
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new BylawError('invalid_argument', 'The command is nested too deeply to be read.', ['Put it in a script.']);
  }
}

/** A command's words in one spelling: `-rf` is `-r` and `-f`, `git push -f` has `--force`, and `--to=x` has `--to`. */
export function usualWords([program = '', ...rest]: readonly string[]): string[] {
  const tables = [program, ...rest.map((word) => `${program} ${word}`)].map((key) => table().spellings[key]);
  const spellings = new Map(tables.flatMap((entries) => Object.entries(entries ?? {})));
  const parts = rest.flatMap((word) =>
    /^-[a-zA-Z]{2,4}$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : word.split(/(?<=^--[\w-]+)=/),
  );
  return [program, ...parts.map((word) => spellings.get(word) ?? word)];
}
