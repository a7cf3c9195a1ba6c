import { lstatSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { BylawError } from '../../core/errors.ts';
import { packagePath, readData, readDataWords } from '../../core/package.ts';
import { abbreviate, plural, today } from '../../core/strings.ts';
import { toPosix } from '../../core/workspace/paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

export const TEMPLATES = ['fastapi', 'python', 'typescript', 'c'] as const;
type Template = (typeof TEMPLATES)[number];

/** It keeps the files from being read as Bylaw's own code or config, and keeps npm from dropping a .gitignore. */
const SUFFIX = '.tmpl';

/** The spellings of a project's name that its files use. */
function spellingsOf(name: string, template: Template): Record<string, string> {
  const words = name
    .trim()
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[ ._-]+/);
  const identifier = words.join('_');
  if (!/^[a-z][a-z\d]*(_[a-z\d]+)*$/.test(identifier) || identifier.length > 60) {
    throw new BylawError('invalid_argument', `"${abbreviate(name)}" cannot name a package.`, [
      'Use up to 60 ASCII letters, digits, spaces, "-" and "_", starting with a letter.',
    ]);
  }
  const isPython = template === 'python' || template === 'fastapi';
  const taken = [
    ...readDataWords('templates/reserved-names.txt'),
    ...(isPython ? readDataWords('python-standard-modules.txt') : []),
  ];
  if (taken.includes(identifier)) {
    throw new BylawError(
      'invalid_argument',
      `"${name}" is a keyword, or the name of something that the project uses.`,
      [`Choose another name, such as "${words.join('-')}-app".`],
    );
  }
  return { name: words.join('-'), package: identifier, PACKAGE: identifier.toUpperCase(), date: today() };
}

function render(template: Template, name: string): [path: string, text: string][] {
  const values = spellingsOf(name, template);
  const fill = (text: string): string => text.replace(/\{\{(\w+)\}\}/g, (whole, key: string) => values[key] ?? whole);
  return readdirSync(packagePath('data', 'templates', template), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(SUFFIX))
    .map(toPosix)
    .sort()
    .map((file) => [
      fill(file.slice(0, -SUFFIX.length).replaceAll('PACKAGE', '{{package}}')),
      fill(readData(`templates/${template}/${file}`)),
    ]);
}

/** Writes a new project into `folder`, and gives its files. If any of them exists, it writes none. */
export async function scaffold(
  workspace: Workspace,
  template: Template,
  folder: string,
  name: string,
): Promise<string[]> {
  const files = render(template, name).map(([path, text]) => ({ path: posix.join(folder, path), text }));
  const refuse = (taken: string[]): BylawError =>
    new BylawError('conflict', `${plural(taken.length, 'file exists', 'files exist')} already: ${taken.join(', ')}.`, [
      'Name an empty or new folder. Nothing is ever overwritten.',
    ]);
  const base = workspace.locate(folder);
  // A link that leads nowhere is in the way too.
  const exists = (path: string): unknown =>
    workspace.stat(path) ?? lstatSync(join(base, posix.relative(folder, path)), { throwIfNoEntry: false });
  const taken = files.map(({ path }) => path).filter(exists);
  if (taken.length > 0) throw refuse(taken);
  for (const { path, text } of files) {
    await workspace.update(path, (current) => {
      if (current) throw refuse([path]);
      return text;
    });
  }
  return files.map(({ path }) => path);
}
