import { posix } from 'node:path';
import { escapeRegExp, memoize } from 'es-toolkit';
import { mapConcurrently } from '../../../core/async.ts';
import { tryGit } from '../../../core/git/git.ts';
import { type Scope, textOf } from '../../../core/scope.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import type { FactOf } from '../../reviewer.ts';
import { definitionsFact } from './definitions-fact.ts';

type Described = ReadonlyMap<string, string>;

const anyWordOf = (words: Iterable<string>): RegExp =>
  new RegExp(`\\b(?:${[...words].map(escapeRegExp).join('|')})\\b`);

async function describe(path: string, factOf: FactOf): Promise<Described> {
  const definitions = (await factOf(definitionsFact, path)) ?? [];
  return new Map(definitions.map(([name, definition]) => [name, JSON.stringify(definition)]));
}

/** The definitions of a file that refer to one of `names`, directly or through each other. */
function dependants(described: Described, names: ReadonlySet<string>): Set<string> {
  const definitions = [...described];
  const found = new Set<string>();
  for (let last = [...names]; last.length > 0; ) {
    const refers = anyWordOf(last);
    last = definitions.filter(([name, text]) => !found.has(name) && refers.test(text)).map(([name]) => name);
    for (const name of last) found.add(name);
  }
  return found;
}

/** The files that may hold one of these words. git finds them far sooner than reading each would. */
async function filesNaming(names: ReadonlySet<string>, scope: Scope): Promise<string[]> {
  const { workspace, signal, files } = scope;
  const grep = ['grep', '--no-textconv', '--no-full-name', '-I', '-l', '-z', '-F', '-f', '-'];
  const { exitCode, stdout } = await tryGit(workspace.root, grep, { stdin: [...names].join('\n'), signal });
  if (exitCode !== 0 && exitCode !== 1) return [...(await projectFiles(scope)).files];
  return [...new Set([...String(stdout).split('\0'), ...files, ...(workspace.overlay?.keys() ?? [])])];
}

/** The files that use a definition which a change alters. Most changes alter none, and then no file is read. */
export async function filesAffectedBy(
  changed: readonly string[],
  before: FactOf,
  after: FactOf,
  scope: Scope,
): Promise<string[]> {
  const followed = new Set<string>();
  let altered: [path: string, name: string][] = [];
  const follow = (path: string, names: Iterable<string>): void => {
    for (const name of names) {
      if (!followed.has(`${path} ${name}`)) altered.push([path, name]);
      followed.add(`${path} ${name}`);
    }
  };
  await mapConcurrently(changed, async (path) => {
    const [old, now] = await Promise.all([describe(path, before), describe(path, after)]);
    const names = new Set([...old.keys(), ...now.keys()].filter((name) => old.get(name) !== now.get(name)));
    follow(path, [...names, ...dependants(now, names)]);
  });

  const affected = new Set<string>();
  const read = memoize((path: string) => textOf(scope, path));
  while (altered.length > 0) {
    const names = new Set(altered.map(([, name]) => name));
    const modules = anyWordOf(
      new Set(altered.map(([path]) => posix.basename(path.replace(/(\/__init__)?\.pyi?$/, '')))),
    );
    const usesName = anyWordOf(names);
    // A relative import of a package does not name it.
    const mayUse = (text: string): boolean =>
      usesName.test(text) && (modules.test(text) || /\bfrom \.+ import/.test(text));
    const users = (await filesNaming(names, scope)).filter((path) => /\.pyi?$/.test(path) && mayUse(read(path)));
    altered = [];
    await mapConcurrently(users, async (path) => {
      affected.add(path);
      follow(path, dependants(await describe(path, after), names));
    });
  }
  return [...affected];
}
