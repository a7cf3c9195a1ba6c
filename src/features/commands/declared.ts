import { posix } from 'node:path';
import type { Package } from '../inventory/packages.ts';
import type { Script } from '../inventory/scripts.ts';
import { type Command, commandTable, PURPOSES, type Purpose } from './command.ts';
import { toolsOfWords } from './follow.ts';
import { packageManager, pythonLauncher, type Survey } from './survey.ts';

/** What `npm init` writes, and what teams put where a package has no tests. */
const DOES_NOTHING = /^\s*(?:(?:echo\b[^&;|\n]*|exit \d|true)\s*(?:&&|;)?\s*)*$/;

export function purposeOfName(name: string): Purpose | undefined {
  return PURPOSES.find((purpose) => commandTable().scripts[purpose].includes(name));
}

export function callOf(survey: Survey, { runner, name, file }: Script): string[] {
  const folder = posix.dirname(file);
  if (runner === 'tox') return ['tox', '-e', name === 'test' ? 'py' : name];
  if (runner === 'poe') return [...pythonLauncher(survey, folder), 'poe', name];
  if (runner === 'pdm') return ['pdm', 'run', name];
  if (runner !== 'npm') return [runner, name];
  const manager = packageManager(survey, folder);
  // "bun test" is Bun's own runner, and not the script.
  return name === 'test' && manager !== 'bun' ? [manager, name] : [manager, 'run', name];
}

/** A script that has another name, such as `jest` or `test:node`, is the tests if a runner is what it runs. */
function purposeOf(script: Script, tools: Command['tools']): Purpose | undefined {
  const isSpecial = /watch|debug|dev|ui\b|update|snap|bench|perf|e2e|integ|^(pre|post)/.test(script.name);
  const testsOnly = tools.length > 0 && tools.every(({ purpose }) => purpose === 'test');
  const isCheck = script.name === 'check' && script.runner === 'make' && tools.length === 0;
  return purposeOfName(script.name) ?? ((testsOnly && !isSpecial) || isCheck ? 'test' : undefined);
}

export interface Declared extends Command {
  script: Script;
  /** 0 for the usual name of its purpose, and more for rarer ones. */
  rarity: number;
}

const MAY_TEST = /test|jest|mocha|spec|cov|^check$/;

/** The scripts and targets that serve a purpose. */
export function declaredCommands(survey: Survey, isWanted: (folder: string) => boolean): Declared[] {
  const scripts = [...survey.scripts].flatMap(([folder, own]) => (isWanted(folder) ? own : []));
  return scripts.flatMap((script) => {
    const isEmpty = script.runner === 'npm' && DOES_NOTHING.test(script.body);
    if (isEmpty || script.file.endsWith('.mk') || !(purposeOfName(script.name) || MAY_TEST.test(script.name)))
      return [];
    const [cwd, command] = [posix.dirname(script.file), callOf(survey, script)];
    const tools = toolsOfWords(survey, command, cwd);
    const purpose = purposeOf(script, tools);
    if (!purpose) return [];
    const place = commandTable().scripts[purpose].indexOf(script.name);
    const evidence = `${script.file}:${script.line}`;
    return { purpose, command, cwd, evidence, tools, script, rarity: place < 0 ? 50 : place };
  });
}

/** Nx gives a project its test target without any script. */
export function nxCommand(survey: Survey, { folder, tests }: Package): Omit<Command, 'tools'>[] {
  const config = survey.nearest(folder, 'nx.json');
  const name = /"name"\s*:\s*"([^"-][^"]*)"/.exec(survey.text(folder, 'project.json'))?.[1];
  if (!config || !name || tests.length === 0) return [];
  const manager = packageManager(survey, posix.dirname(config));
  const starter = { npm: ['npx'], bun: ['bunx'], pnpm: ['pnpm', 'exec'] }[manager] ?? [manager];
  const evidence = `${posix.join(folder, 'project.json')}:1`;
  return [{ purpose: 'test', command: [...starter, 'nx', 'test', name], cwd: posix.dirname(config), evidence }];
}
