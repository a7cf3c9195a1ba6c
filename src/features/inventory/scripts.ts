import { posix } from 'node:path';
import { type Document, entriesAt, stringsAt, valueAt } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { parseToml } from '../../core/documents/toml.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { skip } from '../../core/scope.ts';
import { toLf } from '../../core/syntax/lines.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

/** A named command of a package.json, a Makefile or their like. */
export interface Script {
  /** `npm` stands for every package manager of Node. */
  runner: 'npm' | 'make' | 'just' | 'task' | 'poe' | 'pdm' | 'tox';
  name: string;
  /** Shell lines, in which a prerequisite is a call of the runner. */
  body: string;
  file: string;
  line: number;
}

const RECIPE_HEADS = {
  make: /^(?<names>[\w%./-][\w%./ -]*)::?(?![:=])(?<needs>[^#;]*)(?:;(?<inline>.*))?/,
  just: /^@?(?<names>[\w-]+)(?: [^:]*)?:(?!=)(?<needs>[^#]*)/,
};

/** Each line of a recipe has a shell of its own, so a `cd` ends with it. */
function recipeLine(line: string, variables: ReadonlyMap<string, string>): string {
  const fill = (text: string): string =>
    text.replace(/\$[({](\w+)[)}]|\{\{ *(\w+) *\}\}/g, (_, a, b) => variables.get(a ?? b) ?? `\${${a ?? b}}`);
  const command = fill(fill(line.trim().replace(/^[@+-]+/, ''))).replaceAll('$$', '$');
  return /^cd /.test(command) ? `(${command}\n)` : command;
}

function recipes(runner: 'make' | 'just', { text, path: file }: TextFile): Script[] {
  const assignments = toLf(text).matchAll(/^(?:export )?(\w+)[ \t]*[:?]?=[ \t]*"?([^"#\n]*)/gm);
  const variables = new Map([['MAKE', 'make'], ...[...assignments].map(([, a = '', b = '']) => [a, b] as const)]);
  const scripts: Script[] = [];
  let open: Script[] = [];
  let next = 1;
  for (const whole of toLf(text).split(/(?<!\\)\n/)) {
    const [line, joined] = [next, whole.replace(/\\\n\s*/g, ' ')];
    next += whole.split('\n').length;
    if (/^\s/.test(joined)) for (const script of open) script.body += `\n${recipeLine(joined, variables)}`;
    if (/^(\s|#|$|if|else|endif)/.test(joined)) continue;
    const { names = '', needs = '', inline = '' } = RECIPE_HEADS[runner].exec(joined)?.groups ?? {};
    const first = needs.includes('=') ? [] : (needs.match(/(?<!\S)[\w.][\w.-]*(?!\S)/g) ?? []);
    const body = [...first.map((name) => `${runner} ${name}`), recipeLine(inline, variables)].join('\n');
    open = (names.match(/\S+/g) ?? []).map((name) => ({ runner, name, body, file, line }));
    scripts.push(...open);
  }
  return scripts;
}

function table(runner: Script['runner'], { value, file, lineOf }: Document, keys: string[]): Script[] {
  return entriesAt(value, keys).map(([name, entry]) => {
    const steps = [valueAt(entry, ['cmds']) ?? entry].flat();
    const lines = steps.flatMap((step) => [
      ...[[], ['cmd'], ['shell']].flatMap((key) => stringsAt(step, key)),
      ...stringsAt(step, ['task']).map((other) => `${runner} ${other}`),
    ]);
    const body = [...stringsAt(entry, ['dir']).map((folder) => `cd ${folder}`), ...lines].join('\n');
    return { runner, name, body: body.replace(/\{\{.*?\}\}/g, '$ARGS'), file, line: lineOf([...keys, name]) };
  });
}

function pythonTasks({ text, path }: TextFile): Script[] {
  if (!/\[tool\.(poe|pdm)/.test(text)) return [];
  const document = parseToml(text, path);
  return [...table('poe', document, ['tool', 'poe', 'tasks']), ...table('pdm', document, ['tool', 'pdm', 'scripts'])];
}

/** The environments of a tox.ini, of which the default one runs the tests. */
function toxEnvironments({ text, path: file }: TextFile): Script[] {
  let next = 1;
  return toLf(text)
    .split(/^(?=\[)/m)
    .flatMap((section) => {
      const line = next;
      next += section.split('\n').length - 1;
      const head = /^\[testenv(?::([\w-]+))?\]/.exec(section);
      const commands = /^commands *=(.*(?:\n[ \t].*)*)/m.exec(section)?.[1] ?? '';
      const body = commands.replace(/\{posargs:?(.*?)\}/g, '$1').replace(/\{(?:env_?)?python\}/g, 'python');
      return head ? { runner: 'tox' as const, name: head[1] ?? 'test', body, file, line } : [];
    });
}

const READERS: [name: RegExp, read: (file: TextFile) => Script[]][] = [
  [/^package\.json$/, ({ text, path }) => table('npm', parseJson(text, path), ['scripts'])],
  [/^(GNUm|[Mm])akefile$|\.mk$/, (file) => recipes('make', file)],
  [/^\.?justfile$/i, (file) => recipes('just', file)],
  [/^taskfile\.ya?ml$/i, ({ text, path }) => table('task', parseYaml(text, path), ['tasks'])],
  [/^pyproject\.toml$/, pythonTasks],
  [/^tox\.ini$/, toxEnvironments],
];

const readerOf = (path: string): ((file: TextFile) => Script[]) | undefined =>
  READERS.find(([name]) => name.test(posix.basename(path)))?.[1];

const scriptsIn = perFile((file) => readerOf(file.path)?.(file) ?? []);

export function loadScripts(workspace: Workspace, paths: Iterable<string>, warn?: (text: string) => void): Script[] {
  return [...paths].filter(readerOf).flatMap((path) => {
    try {
      return scriptsIn(workspace.read(path));
    } catch (error) {
      const { reason } = skip(path, error);
      warn?.(reason);
      return [];
    }
  });
}

/** The scripts of every package.json and the targets of every Makefile, as "npm lint" and "make lint", and those runners. */
export function scriptsOf(workspace: Workspace, { files }: ProjectFiles): Set<string> {
  const paths = [...files].filter((path) => /(^|\/)(package\.json|Makefile|GNUmakefile)$|\.mk$/.test(path));
  return new Set([
    ...paths.map((path) => (path.endsWith('.json') ? 'npm' : 'make')),
    ...loadScripts(workspace, paths).map(({ runner, name }) => `${runner} ${name}`),
  ]);
}
