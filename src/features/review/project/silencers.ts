import { posix } from 'node:path';
import { CONFIG_PATHS, parseConfig } from '../../../core/config.ts';
import { gitFields } from '../../../core/git/git.ts';
import type { Scope } from '../../../core/scope.ts';
import { abbreviate } from '../../../core/strings.ts';
import { ignorePatternsOf } from '../../../core/workspace/ignore-rules.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { readRuffConfig } from '../../../languages/python/ruff/config.ts';
import { commentStart } from '../ignores.ts';
import { BASELINE_PATH, parseBaseline } from './baseline.ts';

export interface SilencerEntry {
  /** Equal in two versions of a file when it is the same entry. */
  key: string;
  description: string;
  line?: number;
}

/** A kind of file whose entries can quieten a review. */
export interface Silencer {
  kind: 'ignore' | 'baseline' | 'config';
  reads(path: string): boolean;
  entries(file: TextFile, scope: Scope): SilencerEntry[] | Promise<SilencerEntry[]>;
}

const IGNORE_COMMENT =
  /\b(bylaw-ignore[ \t]|noqa\b|nosec\b|ruff: ?(disable|ignore|file-ignore)|(es|ox)lint-disable|secretlint-disable)/i;

const comments: Silencer = {
  kind: 'ignore',
  reads: () => true,
  entries: ({ text }) =>
    (IGNORE_COMMENT.test(text) ? text.split(/\r\n?|\n/) : []).flatMap((code, index) => {
      const start = IGNORE_COMMENT.test(code) ? commentStart(code) : -1;
      const comment = code.slice(start).trim();
      if (start < 0 || !IGNORE_COMMENT.test(comment)) return [];
      return { key: comment, description: `Adds the comment ${abbreviate(comment, 160)}`, line: index + 1 };
    }),
};

const baseline: Silencer = {
  kind: 'baseline',
  reads: (path) => path === BASELINE_PATH,
  entries: (file) =>
    parseBaseline(file).map((entry) => ({
      key: `${entry.file} ${entry.fingerprint}`,
      description: `Adds ${entry.rule} in ${entry.file} to the baseline`,
    })),
};

function settings(descriptions: string[]): SilencerEntry[] {
  return descriptions.map((description) => ({ key: description, description }));
}

const config: Silencer = {
  kind: 'config',
  reads: (path) => CONFIG_PATHS.includes(path),
  entries(file) {
    const { exclude, rules, overrides } = parseConfig(file);
    const levels = [{ in: [], rules }, ...overrides].flatMap((section) =>
      Object.entries(section.rules)
        .filter(([, level]) => level !== 'critical')
        .map(
          ([rule, level]) => `Sets ${rule} to ${level}${section.in.length > 0 ? ` in ${section.in.join(', ')}` : ''}`,
        ),
    );
    return settings([...exclude.map((glob) => `Excludes ${glob}`), ...levels]);
  },
};

const ruffSettings: Silencer = {
  kind: 'config',
  reads: (path) => /^(\.?ruff|pyproject)\.toml$/.test(posix.basename(path)),
  entries(file, scope) {
    const { ignore, perFile } = readRuffConfig(
      { ...scope, unsaved: new Map([[file.path, file]]) },
      posix.dirname(file.path),
    );
    const off = [...ignore, ...perFile.flatMap(([pattern, codes]) => codes.map((code) => `${code} in ${pattern}`))];
    return settings(off.map((what) => `Turns off ${what} for Ruff`));
  },
};

/** A review does not list ignored files, so ignoring a tracked one hides its code, or its rules. */
const gitignore: Silencer = {
  kind: 'config',
  reads: (path) => posix.basename(path) === '.gitignore',
  async entries(file, { workspace }) {
    const folder = posix.dirname(file.path);
    const tracked = await gitFields(workspace.locate(folder), ['ls-files', '-z']);
    const patterns = ignorePatternsOf(file);
    return settings(
      tracked
        .filter((name) => patterns.ignores(name))
        .map((name) => `Hides the tracked file ${posix.join(folder, name)}`),
    );
  },
};

export const SILENCERS: readonly Silencer[] = [comments, baseline, config, ruffSettings, gitignore];
