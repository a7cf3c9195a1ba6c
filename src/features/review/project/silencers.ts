import { CONFIG_PATHS, parseConfig } from '../../../core/config.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { commentStart } from '../ignores.ts';
import { BASELINE_PATH, parseBaseline } from './baseline.ts';

interface Entry {
  /** Equal in two versions of a file when it is the same entry. */
  key: string;
  description: string;
  line?: number;
}

/** A kind of file whose entries can quieten a review. */
export interface Silencer {
  kind: 'ignore' | 'baseline' | 'config';
  reads(path: string): boolean;
  entries(file: TextFile): Entry[];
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

function settings(descriptions: string[]): Entry[] {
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

export const SILENCERS: readonly Silencer[] = [comments, baseline, config];
