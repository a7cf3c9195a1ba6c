import { posix } from 'node:path';
import { kebabCase, memoize } from 'es-toolkit';
import picomatch from 'picomatch';
import type { Scope } from '../../core/scope.ts';
import type { Fact } from '../facts/fact.ts';
import type { Detection, FactOf } from '../reviewer.ts';
import { ruleTable } from '../rule-table.ts';

export interface RuleSetting {
  name: string;
  files?: string[];
  isOff: boolean;
  hasOptions: boolean;
}

export const linterConfigFact: Fact<null, RuleSetting[]> = {
  name: 'linter-config',
  extract: async (file) => (await import('./linter-config.ts')).ruleSettingsIn(file),
};

const CONFIGS = [
  ...['js', 'mjs', 'cjs', 'ts', 'mts'].map((extension) => `eslint.config.${extension}`),
  ...['.eslintrc', '.eslintrc.json', '.eslintrc.js', '.eslintrc.cjs', '.eslintrc.yaml', '.eslintrc.yml'],
  ...['.oxlintrc.json', 'biome.json', 'biome.jsonc'],
];
/** Biome's names, where they are not ESLint's in another letter case. */
const BIOME_NAMES: Record<string, string> = {
  'use-exhaustive-dependencies': 'exhaustive-deps',
  'use-hook-at-top-level': 'rules-of-hooks',
  'use-jsx-key-in-iterable': 'jsx-key',
  'use-const': 'prefer-const',
  'no-double-equals': 'eqeqeq',
  'no-unused-variables': 'no-unused-vars',
  'no-empty-block-statements': 'no-empty',
  'no-global-eval': 'no-eval',
  'no-assign-in-expressions': 'no-cond-assign',
  'no-fallthrough-switch-clause': 'no-fallthrough',
  'use-iterable-callback-return': 'array-callback-return',
};

function plainName(name: string): string {
  const plain = kebabCase(name.replace(/.*\//, ''));
  return BIOME_NAMES[plain] ?? plain;
}

/** Leaves out what the project's own linter turns off, and minor findings of a rule that it runs with its own options. */
export function withOwnLinter(
  scope: Scope,
  factOf: FactOf,
): (path: string, detections: Detection[]) => Promise<Detection[]> {
  const settingsFor: (folder: string) => Promise<(RuleSetting & { covers(path: string): boolean })[]> = memoize(
    async (folder: string) => {
      const paths = CONFIGS.map((name) => posix.join(folder, name)).filter((path) => scope.workspace.exists(path));
      const own = (await Promise.all(paths.map((path) => factOf(linterConfigFact, path)))).flatMap(
        (found) => found ?? [],
      );
      return [
        ...(folder === posix.dirname(folder) ? [] : await settingsFor(posix.dirname(folder))),
        ...own.map(({ files = ['**'], name, ...setting }) => {
          const matches = picomatch(
            files.filter((glob) => /^[^!]/.test(glob)).map((glob) => (glob.includes('/') ? glob : `**/${glob}`)),
            { dot: true },
          );
          return { ...setting, name: plainName(name), covers: (path: string) => matches(posix.relative(folder, path)) };
        }),
      ];
    },
  );
  return async (path, detections) => {
    if (!detections.some(({ code }) => code)) return detections;
    const settings = await settingsFor(posix.dirname(path));
    return detections.filter(({ code, rule }) => {
      const setting = settings.findLast(({ name, covers }) => name === code && covers(path));
      return !(
        setting?.isOff ||
        (setting?.hasOptions && ruleTable('javascript').get(rule)?.severity === 'nice-to-have')
      );
    });
  };
}
