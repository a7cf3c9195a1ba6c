import { posix } from 'node:path';
import { iniSections } from '../../core/documents/ini.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import type { RuffConfig } from './ruff/config.ts';

const wordsOf = (lines: string[] = []): string[] =>
  lines.flatMap((line) => line.replace(/\s#.*/, '').match(/[^\s,]+/g) ?? []);

/** In `a.py b.py:E1,E2 c.py:F4`, a word that looks like no code starts the next entry. */
function perFileOf(lines: string[] | undefined): RuffConfig['perFile'] {
  const entries: RuffConfig['perFile'] = [];
  let codes: string[] = [];
  for (const word of wordsOf(lines).flatMap((both) => both.split(':').filter(Boolean))) {
    if (/^[A-Z]{1,3}\d{0,3}$/.test(word)) codes.push(word);
    else {
      if (codes.length > 0) codes = [];
      entries.push([word, codes]);
    }
  }
  return entries;
}

/** The `[flake8]` section of a folder, whose codes Ruff has taken over. */
export function readFlake8Config(scope: Scope, folder: string): RuffConfig | undefined {
  const section = ['setup.cfg', 'tox.ini', '.flake8']
    .map((name) => posix.join(folder, name))
    .filter((path) => scope.unsaved?.has(path) || scope.workspace.exists(path))
    .map((path) => iniSections(textOf(scope, path)).get('flake8'))
    .find(Boolean);
  if (!section) return undefined;
  const lines = (key: string): string[] | undefined => section[key] ?? section[key.replaceAll('-', '_')];
  return {
    isPresent: true,
    ignore: [...wordsOf(lines('ignore')), ...wordsOf(lines('extend-ignore'))],
    perFile: perFileOf(lines('per-file-ignores')),
    builtins: wordsOf(lines('builtins')),
  };
}
