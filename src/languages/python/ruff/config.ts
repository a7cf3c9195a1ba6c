import { posix } from 'node:path';
import { isRecord } from '../../../core/documents/document.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Scope } from '../../../core/scope.ts';
import { perFile } from '../../../core/workspace/text-file.ts';

type Table = Record<string, unknown>;

export interface RuffConfig {
  /** The folder has settings for Ruff, which replace those of the folders above. */
  isPresent: boolean;
  ignore: string[];
  perFile: [pattern: string, codes: string[]][];
  builtins: string[];
  minorVersion?: number;
}

const MOST_EXTENDS = 8;
const OLDEST_BELIEVED = 7;

const table = (value: unknown): Table => (isRecord(value) ? value : {});
const strings = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

const tableOf = perFile(({ text, path }): Table => table(parseToml(text, path).value));

function readToml({ workspace, unsaved, warn }: Scope, path: string): Table | undefined {
  try {
    const file = unsaved?.get(path) ?? workspace.readIfPresent(path);
    return file && tableOf(file);
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    // Any other refusal is of a path outside the project, which has no settings for it.
    if (error.type === 'invalid_file') warn?.(`${error.message} Its Ruff settings are not applied.`);
    return undefined;
  }
}

function readSettings(scope: Scope, path: string): Table | undefined {
  const document = readToml(scope, path);
  if (posix.basename(path) !== 'pyproject.toml') return document;
  const { ruff } = table(document?.tool);
  return isRecord(ruff) ? ruff : undefined;
}

/** The settings of a file, then those of each file that it extends. */
function extendChain(scope: Scope, first: string): Table[] {
  const chain: Table[] = [];
  for (let path = first; chain.length < MOST_EXTENDS; ) {
    const settings = readSettings(scope, path);
    if (settings) chain.push(settings);
    if (typeof settings?.extend !== 'string') break;
    path = posix.join(posix.dirname(path), settings.extend);
  }
  return chain;
}

function oldestMinorVersion(scope: Scope, folder: string, chain: Table[]): number | undefined {
  const [target] = chain.flatMap((settings) => strings(settings['target-version']));
  const project = readToml(scope, posix.join(folder, 'pyproject.toml'));
  const poetry = table(table(table(project?.tool).poetry).dependencies).python;
  const [required] = strings(table(project?.project)['requires-python'] ?? poetry);
  const minor = /^py3(\d+)$/.exec(target ?? '') ?? /(?:^|>=?|~=?|==|\^)\s*3\.(\d+)/.exec(required ?? '');
  // So old a minimum has mostly been forgotten, and the code has moved on.
  return minor && Number(minor[1]) >= OLDEST_BELIEVED ? Number(minor[1]) : undefined;
}

/** What the files directly in a folder say, with Ruff's own order of precedence. */
export function readRuffConfig(scope: Scope, folder: string): RuffConfig {
  const chain =
    ['.ruff.toml', 'ruff.toml', 'pyproject.toml']
      .map((name) => extendChain(scope, posix.join(folder, name)))
      .find((found) => found.length > 0) ?? [];
  // Lint settings are accepted at the top level too, where older projects have them.
  const sections = chain.flatMap((settings) => [settings, table(settings.lint)]);
  const values = (key: string): unknown[] => sections.flatMap((section) => [section[key], section[`extend-${key}`]]);
  return {
    isPresent: chain.length > 0,
    ignore: values('ignore').flatMap(strings),
    perFile: values('per-file-ignores')
      .flatMap((patterns) => Object.entries(table(patterns)))
      .map(([pattern, codes]) => [pattern, strings(codes)]),
    builtins: values('builtins').flatMap(strings),
    minorVersion: oldestMinorVersion(scope, folder, chain),
  };
}
