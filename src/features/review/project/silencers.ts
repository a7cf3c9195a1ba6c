import { posix } from 'node:path';
import { CONFIG_PATHS, parseConfig } from '../../../core/config.ts';
import type { Scope } from '../../../core/scope.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { readRuffConfig } from '../../../languages/python/ruff/config.ts';
import { loadSecretSettings, SETTINGS_PATH } from '../../secrets/settings.ts';
import { commentStart } from '../ignores.ts';
import { BASELINE_PATH, parseBaseline } from './baseline-file.ts';

export interface SilencerEntry {
  /** Equal in two versions of a file when it is the same entry. */
  key: string;
  description: string;
  line?: number;
}

/** A kind of file whose entries can quieten a review. */
export interface Silencer {
  kind: 'ignore' | 'baseline' | 'config';
  /** Its entries make a review stricter, so it is their removal that quietens one. */
  removal?: true;
  reads(path: string): boolean;
  entries(file: TextFile, scope: Scope): SilencerEntry[] | Promise<SilencerEntry[]>;
}

const IGNORE_COMMENT =
  /\b(bylaw-ignore[ \t]|noqa\b|nosec\b|ruff: ?(disable|ignore|file-ignore)|(es|ox)lint-disable|secretlint-disable|gitleaks:allow|pragma: allowlist)/i;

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
      key: [entry.file, entry.rule, entry.offence ?? entry.fingerprint].join(),
      description: `Adds ${entry.rule} in ${entry.file} to the baseline`,
    })),
};

function settings(descriptions: string[]): SilencerEntry[] {
  return descriptions.map((description) => ({ key: description, description }));
}

function levelsOf(file: TextFile): { level: string; text: string }[] {
  const { rules, overrides } = parseConfig(file);
  return [{ in: [], rules }, ...overrides].flatMap((section) =>
    Object.entries(section.rules).map(([rule, level]) => ({
      level,
      text: `${rule} to ${level}${section.in.length > 0 ? ` in ${section.in.join(', ')}` : ''}`,
    })),
  );
}

const config: Silencer = {
  kind: 'config',
  reads: (path) => CONFIG_PATHS.includes(path),
  entries(file) {
    const lowered = levelsOf(file).filter(({ level }) => level !== 'critical');
    return settings([
      ...parseConfig(file).exclude.map((glob) => `Excludes ${glob}`),
      ...lowered.map(({ text }) => `Sets ${text}`),
    ]);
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

const raisedLevels: Silencer = {
  kind: 'config',
  removal: true,
  reads: config.reads,
  entries(file) {
    const { projects } = parseConfig(file);
    const raised = levelsOf(file).filter(({ level }) => level === 'critical' || level === 'important');
    return settings([
      ...raised.map(({ text }) => `No longer sets ${text}`),
      ...projects.map((glob) => `No longer applies the rules of ${glob}`),
    ]);
  },
};

const secretPatterns: Silencer = {
  kind: 'config',
  removal: true,
  reads: (path) => path === SETTINGS_PATH,
  entries: (_file, { workspace }) =>
    loadSecretSettings(workspace).patterns.map(({ name, pattern }) => ({
      key: pattern,
      description: `Removes or changes the secret pattern ${name}`,
    })),
};

export const SILENCERS: readonly Silencer[] = [comments, baseline, config, raisedLevels, secretPatterns, ruffSettings];
