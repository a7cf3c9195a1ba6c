import { posix } from 'node:path';
import { escapeRegExp, isEqual } from 'es-toolkit';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { toolchainOf } from '../inventory/packages.ts';
import type { Command, ToolRun } from './command.ts';
import { commandsIn, isLiteral, scriptCalled, targetsOf } from './follow.ts';
import { pythonLauncher, type Survey } from './survey.ts';

/** A test as a runner prints it, such as `a.py::test_b` or `a.test.ts > b > c`, or a file or a name alone. */
function partsOf(survey: Survey, test: string, cwd: string): { file?: string; name: string } {
  const [head = '', ...rest] = test.split(/::| [>›] /);
  const path = [posix.join(cwd, head), posix.normalize(head)].find((each) => survey.files.has(each));
  if (!path || !toolchainOf(path)) return { name: test.replace(/ [>›] /g, ' ') };
  return { file: path, name: rest.join(path.endsWith('.py') ? '::' : ' ') };
}

function selectors(survey: Survey, tool: ToolRun, tests: readonly string[]): string[] | undefined {
  const parts = tests.map((test) => partsOf(survey, test, tool.cwd));
  const relative = (file: string): string => posix.relative(tool.cwd, file).replace(/^-/, './-');
  if (tool.ecosystem === 'pypi' && tool.byFile && parts.every(({ file }) => file))
    return parts.map(({ file = '', name }) => [relative(file), name].filter(Boolean).join('::'));
  const files = [...new Set(parts.flatMap(({ file }) => (file && tool.byFile ? relative(file) : [])))];
  const names = parts.map(({ name }) => name);
  const takesSeveral = names.length === 1 || tool.byName?.join().includes('{pattern}');
  if (!tool.byName || !takesSeveral || names.some((name) => /^(-|$)/.test(name)))
    return files.length > 0 ? files : undefined;
  // Go splits a pattern at each slash, for subtests.
  const spellings = names.map((name) =>
    escapeRegExp(names.length > 1 && tool.ecosystem === 'go' ? name.replace(/\/.*/, '') : name),
  );
  const values = { '{name}': names[0] ?? '', '{pattern}': [...new Set(spellings)].join('|') };
  return [...tool.byName.map((word) => word.replace(/\{(name|pattern)\}/, (key) => values[key as '{name}'])), ...files];
}

/** The runner on its own, with its options but without what it was pointed at, or a demand for coverage. */
function directCall(survey: Survey, tool: ToolRun, chosen: readonly string[]): string[] {
  const targets = targetsOf(survey, tool);
  const namesFile = chosen.some((word) => survey.files.has(posix.join(tool.cwd, word.replace(/::.*/, ''))));
  const usable = tool.words.every(isLiteral) ? tool.words : tool.name.split(' ');
  const words = usable.filter(
    (word) => !(namesFile && targets.has(word)) && !/^--cov(-report|-fail-under)?=/.test(word),
  );
  if (tool.ecosystem === 'go')
    return [...words, ...(targets.size > 0 && usable === tool.words ? [] : ['./...']), ...chosen];
  if (tool.ecosystem === 'npm' && tool.name.endsWith('--test')) {
    // Node takes no option after a file, and leaves globs to the shell.
    const expand = (glob: string): string[] =>
      [...survey.files].filter(pathMatcher([posix.join(tool.cwd, glob)])).map((path) => posix.relative(tool.cwd, path));
    const all = words.flatMap((word) => (word.includes('*') ? expand(word) : word));
    const isOption = (word: string): boolean => word.startsWith('-');
    const inOrder = all.toSpliced(all.indexOf('--test') + 1, 0, ...chosen.filter(isOption));
    return [...inOrder, ...chosen.filter((word) => !isOption(word))];
  }
  if (tool.ecosystem === 'npm') return ['npx', '--no-install', ...words, ...chosen];
  if (tool.ecosystem !== 'pypi' || tool.name === 'hatch test') return [...words, ...chosen];
  const launcher = pythonLauncher(survey, tool.cwd);
  const python = launcher.length > 0 ? [...launcher, 'python'] : ['python3'];
  const starter = tool.name.startsWith('manage.py')
    ? python
    : launcher.length > 0 && tool.name === 'pytest'
      ? launcher
      : [...python, '-m'];
  return [...starter, ...words, ...chosen];
}

/** The commands of a package.json script whose last one is the runner, and otherwise none. */
function stepsEndingIn(survey: Survey, { command, cwd }: Command, tool: ToolRun): string[][] {
  const script = scriptCalled(survey, { wrapped: command, stages: [command], cwd });
  const steps = script?.runner === 'npm' ? commandsIn(script.body, cwd).map(({ wrapped }) => wrapped) : [];
  return isEqual(steps.at(-1), tool.wrapped) && tool.cwd === cwd ? steps : [];
}

/** The command that runs only some tests, or none where its runner is unknown or cannot select them. */
export function narrowed(survey: Survey, suite: Command, tests: readonly string[]): Command | undefined {
  const runners = suite.tools.filter(({ purpose }) => purpose === 'test' || purpose === 'e2e');
  const tool = runners.find(({ ecosystem }) => ecosystem === suite.owner?.toolchain) ?? runners[0];
  const chosen = tool && selectors(survey, tool, tests);
  if (!tool || !chosen) return undefined;
  const own = { ...suite, tools: [tool] };
  if (isEqual(tool.wrapped, suite.command) && /^(c|maven|cargo)$/.test(tool.ecosystem)) {
    const end = suite.command.includes('--') ? suite.command.indexOf('--') : suite.command.length;
    return { ...own, command: suite.command.toSpliced(end, 0, ...chosen) };
  }
  const steps = stepsEndingIn(survey, suite, tool);
  // A package manager adds its arguments to the script's end, and keeps the steps before it, such as a build.
  if (steps.length > 0 && !tool.name.endsWith('--test') && targetsOf(survey, tool).size === 0)
    return { ...own, command: [...suite.command, ...(suite.command[0] === 'npm' ? ['--'] : []), ...chosen] };
  const earlier = steps.slice(0, -1);
  if (!earlier.flat().every((word) => isLiteral(word) && !word.includes('*'))) return undefined;
  const env = Object.entries({ ...suite.env, ...tool.env }).filter(([, value]) => isLiteral(value));
  return {
    ...own,
    command: directCall(survey, tool, chosen),
    cwd: tool.cwd,
    ...(earlier.length > 0 && { before: earlier }),
    ...(env.length > 0 && { env: Object.fromEntries(env) }),
  };
}
