import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Scope } from '../../core/scope.ts';
import type { Source } from '../language.ts';
import { readFlake8Config } from './flake8.ts';
import { type RuffConfig, readRuffConfig } from './ruff/config.ts';

/** All that a file's review depends on besides its text. */
export interface PythonSettings {
  /** Ruff codes, or prefixes of codes, that the project turned off for this file. */
  ignore: string[];
  builtins: string[];
  /** The minor number of the oldest Python 3 that the project supports, if it says. */
  minorVersion?: number;
  role: 'module' | 'package' | 'stub';
}

export type PythonSource = Source & { settings: PythonSettings };

/** As in Ruff, a pattern may match the file's name or its path from the config's folder, and `!` inverts it. */
function perFileMatcher(pattern: string, folder: string): (path: string) => boolean {
  const isInverted = pattern.startsWith('!');
  const glob = pattern.replace(/^!?(\.\/)?/, '');
  if (glob === '') return () => false;
  // With `bash`, a single star crosses folders, as it does in Ruff.
  const matches = picomatch(glob, { dot: true, bash: true });
  return (path) => (matches(posix.basename(path)) || matches(posix.relative(folder, path))) !== isInverted;
}

function settingsUnder(config: RuffConfig, folder: string): (path: string) => PythonSettings {
  const perFile = config.perFile.map(([pattern, codes]) => ({ matches: perFileMatcher(pattern, folder), codes }));
  return (path) => ({
    ignore: [...config.ignore, ...perFile.flatMap(({ matches, codes }) => (matches(path) ? codes : []))],
    builtins: config.builtins,
    minorVersion: config.minorVersion,
    role: path.endsWith('.pyi') ? 'stub' : posix.basename(path) === '__init__.py' ? 'package' : 'module',
  });
}

/** The nearest folder with settings for Ruff, or else flake8, governs a file, and the nearest stated Python version holds for it. */
export function pythonSettings(scope: Scope): (path: string) => PythonSettings {
  const byFolder = new Map<string, (path: string) => PythonSettings>();

  const inFolder = (folder: string): ((path: string) => PythonSettings) => {
    const known = byFolder.get(folder);
    if (known) return known;
    const ruff = readRuffConfig(scope, folder);
    const config = ruff.isPresent ? ruff : { ...ruff, ...readFlake8Config(scope, folder) };
    const parent = posix.dirname(folder);
    const own = settingsUnder(config, folder);
    const outer = parent === folder ? own : inFolder(parent);
    const lookup = (path: string): PythonSettings => ({
      ...(config.isPresent ? own(path) : outer(path)),
      minorVersion: config.minorVersion ?? outer(path).minorVersion,
    });
    const result = config.isPresent || config.minorVersion !== undefined ? lookup : outer;
    byFolder.set(folder, result);
    return result;
  };

  return (path) => inFolder(posix.dirname(path))(path);
}
