import { posix } from 'node:path';
import { isEqual, uniqBy } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import { compareText } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadInstructions } from '../instructions/load.ts';
import { liesIn, type Package, packagesAbove, toolchainOf } from '../inventory/packages.ts';
import { type Command, PURPOSES, type Purpose, type ToolRun } from './command.ts';
import { conventionalCommands } from './conventional.ts';
import { type Declared, declaredCommands } from './declared.ts';
import { targetsOf } from './follow.ts';
import { type Survey, surveyProject } from './survey.ts';
import { loadJobs } from './workflows.ts';
import { ciCommands, instructedCommands } from './written.ts';

export interface ProjectCommands {
  survey: Survey;
  /** One for each package and purpose. */
  commands: Command[];
}

/** A command that is pointed at less than this share of a package's test files is not its suite. Go's has them all. */
const LEAST_SHARE = 1 / 3;

function packagesRunBy(survey: Survey, tool: ToolRun): Package[] {
  const targets = [...targetsOf(survey, tool).values()];
  const paths = targets.length > 0 ? targets : [tool.cwd];
  return paths.flatMap((path) => packagesAbove(survey.packages, path, tool.ecosystem).slice(0, 1));
}

function runsTheSuite(survey: Survey, { purpose, tools, owner }: Command): boolean {
  const runners = tools.filter((tool) => tool.purpose === 'test');
  if (purpose !== 'test' || !owner || runners.length === 0) return true;
  const targets = runners.flatMap((tool) => {
    const named = [...targetsOf(survey, tool).values()];
    const namesOthers = tool.words
      .slice(1)
      .some((word) => /^[\w./-]+\.(py|[jt]sx?)$/.test(word) && !/config/.test(word));
    return named.length > 0 || namesOthers ? named : [tool.cwd];
  });
  const reached = owner.tests.filter((path) => targets.some((target) => liesIn(target, path)));
  return reached.length >= owner.tests.length * (owner.toolchain === 'go' ? 1 : LEAST_SHARE);
}

/** The package that a command is for: the one that its tools run in, or else the one in its folder. */
function withOwner(survey: Survey, command: Command): Command[] {
  const here = packagesAbove(survey.packages, command.cwd).filter(({ folder }) => folder === command.cwd);
  if (/^(npm|pnpm|yarn|bun)$/.test(command.command[0] ?? '') && command.tools.every(({ cwd }) => cwd === command.cwd))
    return [{ ...command, owner: here.find(({ toolchain }) => toolchain === 'npm') }].filter(({ owner }) => owner);
  const own = command.tools.filter(({ purpose }) => purpose === command.purpose);
  const owners = [...new Set(own.flatMap((tool) => packagesRunBy(survey, tool)))];
  const owner =
    owners.length === 1
      ? owners[0]
      : (here.find((each) => owners.includes(each)) ?? (own.length > 0 ? undefined : here[0]));
  return owner || (command.cwd === '.' && (own.length === 0 || owners.length > 0)) ? [{ ...command, owner }] : [];
}

/** Candidates, the most trusted first. */
function ranked(declared: Declared[], ci: Command[], instructed: Command[], implied: Command[]): Command[] {
  const scripts = (fits: (each: Declared) => boolean): Command[] =>
    declared
      .filter(fits)
      .sort((a, b) => a.rarity - b.rarity)
      .map(({ script, rarity, ...command }) => command);
  const isNative = ({ script }: Declared): boolean => script.runner === 'npm';
  const isUsual = (each: Declared): boolean => each.rarity < 50 && each.script.runner !== 'tox';
  // What CI says of CMake is one step of several, in a folder that it makes.
  const stands = ({ tools }: Command): boolean => !tools.some(({ ecosystem }) => ecosystem === 'c');
  // A Makefile beside CMake mostly covers less, unless it is the one that CI uses.
  const isLedByCmake = ({ before, owner }: Command): boolean =>
    before?.[0]?.[0] === 'cmake' && !ci.some((other) => other.owner === owner && other.command[0] === 'make');
  return [
    ...scripts((each) => isNative(each) && each.rarity === 0),
    ...ci.filter(stands),
    ...instructed.filter(stands),
    ...implied.filter(isLedByCmake),
    ...scripts(isUsual),
    ...scripts((each) => isNative(each) || each.script.name === 'check'),
    ...implied,
    ...scripts(() => true),
  ];
}

/** A script that CI runs too has CI's variables and services. */
function confirmed(command: Command, ci: readonly Command[]): Command {
  const isSame = (other: Command): boolean => other.cwd === command.cwd && isEqual(other.command, command.command);
  const { env = {}, ...rest } = { ...ci.find(isSame), ...command };
  return Object.keys(env).length > 0 ? { ...rest, env } : rest;
}

/** The commands of every package or, given a path, of those that hold it or lie in it. */
export async function projectCommands(workspace: Workspace, control: Control, path?: string): Promise<ProjectCommands> {
  const survey = await surveyProject(workspace, control);
  const isWanted = (folder: string): boolean => path === undefined || liesIn(folder, path) || liesIn(path, folder);
  const isShown = ({ folder, isAside }: Package): boolean =>
    isWanted(folder) && (!isAside || (path !== undefined && liesIn(folder, path)));
  const { files } = await loadInstructions(workspace, { signal: control.signal });
  const placed = (commands: Command[]): Command[] =>
    commands.flatMap((command) => withOwner(survey, command)).filter((command) => runsTheSuite(survey, command));
  const ci = placed(ciCommands(survey, loadJobs(workspace, survey.files, control)));
  const candidates = ranked(
    declaredCommands(survey, isWanted).flatMap((each) => withOwner(survey, each)) as Declared[],
    ci,
    placed(
      await instructedCommands(
        survey,
        files.filter(({ home }) => isWanted(posix.normalize(home))),
      ),
    ),
    survey.packages.filter(isShown).flatMap((owner) => conventionalCommands(survey, owner)),
  ).filter(({ owner }) => !owner || isShown(owner));
  const commands = uniqBy(candidates, ({ owner, purpose }) => `${owner?.folder} ${owner?.toolchain} ${purpose}`);
  const folderOf = ({ owner }: Command): string => owner?.folder ?? '.';
  commands.sort(
    (a, b) => PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose) || compareText(folderOf(a), folderOf(b)),
  );
  return { survey, commands: commands.map((command) => confirmed(command, ci)) };
}

/** The command that serves a file or a folder: its own package's, or else that of a package above it. */
export function commandFor({ survey, commands }: ProjectCommands, purpose: Purpose, path: string): Command | undefined {
  const fitting = commands.filter((command) => command.purpose === purpose);
  const above = packagesAbove(survey.packages, path, survey.folders.has(path) ? undefined : toolchainOf(path));
  // A package of another language that happens to lie above does not test this one.
  const own = above.filter(({ folder }) => folder === above[0]?.folder).map(({ toolchain }) => toolchain);
  const owners = above.filter(({ toolchain }) => own.includes(toolchain));
  const found = owners.flatMap((owner) => fitting.filter((command) => command.owner === owner))[0];
  return found ?? fitting.find(({ owner }) => !owner);
}

/** What serves a path, and the commands of the packages inside it. */
export function commandsAt(project: ProjectCommands, path: string): Command[] {
  const serving = new Set(PURPOSES.map((purpose) => commandFor(project, purpose, path)));
  return project.commands.filter((command) => serving.has(command) || liesIn(path, command.owner?.folder ?? '.'));
}
