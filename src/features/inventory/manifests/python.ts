import { type Document, entriesAt, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type Dependency, entryMaker } from '../dependency.ts';
import { parseRequirement } from './requirements.ts';

type Section = [keys: string[], group: string];

/** A list of PEP 508 strings, as PEP 621 and PEP 735 have them. */
function fromList({ value, file, lineOf }: Document, [keys, group]: Section): Dependency[] {
  return [valueAt(value, keys)].flat().flatMap((item, index) => {
    const requirement = typeof item === 'string' && parseRequirement(item);
    return requirement ? { ...requirement, ecosystem: 'pypi', group, file, line: lineOf([...keys, index]) } : [];
  });
}

/** A table of name to version, as Poetry and Pipenv have them. */
function fromTable({ value, file, lineOf }: Document, [keys, group]: Section): Dependency[] {
  return entriesAt(value, keys).map(([name, spec]) => ({
    name,
    version: [spec]
      .flat()
      .flatMap((choice) => [[], ['version'], ['git'], ['path']].flatMap((key) => stringsAt(choice, key))[0] ?? [])
      .join(' || '),
    ecosystem: 'pypi',
    group: name === 'python' ? 'runtime' : group,
    file,
    line: lineOf([...keys, name]),
  }));
}

function runtimeAt({ value, file, lineOf }: Document, keys: string[]): Dependency[] {
  const entry = entryMaker('pypi', file, lineOf);
  return stringsAt(value, keys).map((version) => entry('python', version, 'runtime', keys));
}

export function readPyproject({ text, path }: TextFile): Dependency[] {
  const document = parseToml(text, path);
  const groupsIn = (keys: string[], ...below: string[]): Section[] =>
    entriesAt(document.value, keys).map(([name]) => [[...keys, name, ...below], name === 'runtime' ? 'main' : name]);
  const lists: Section[] = [
    [['project', 'dependencies'], 'main'],
    [['tool', 'uv', 'dev-dependencies'], 'dev'],
    ...groupsIn(['project', 'optional-dependencies']),
    ...groupsIn(['dependency-groups']),
    ...groupsIn(['tool', 'pdm', 'dev-dependencies']),
    ...groupsIn(['tool', 'hatch', 'envs'], 'dependencies'),
  ];
  const tables: Section[] = [
    [['tool', 'poetry', 'dependencies'], 'main'],
    [['tool', 'poetry', 'dev-dependencies'], 'dev'],
    ...groupsIn(['tool', 'poetry', 'group'], 'dependencies'),
  ];
  return [
    ...runtimeAt(document, ['project', 'requires-python']),
    ...lists.flatMap((section) => fromList(document, section)),
    ...tables.flatMap((section) => fromTable(document, section)),
  ];
}

export function readPipfile({ text, path }: TextFile): Dependency[] {
  const document = parseToml(text, path);
  return [
    ...runtimeAt(document, ['requires', 'python_version']),
    ...fromTable(document, [['packages'], 'main']),
    ...fromTable(document, [['dev-packages'], 'dev']),
  ];
}
