import { parseYaml } from '../../core/documents/yaml.ts';
import { type Node, Tree } from '../../core/syntax/tree.ts';
import type { ParsedFile } from '../language.ts';
import type { RuleSetting } from './own-linter.ts';

const keyOf = (pair: Node): string => pair.field('key')?.text.replace(/['"]/g, '') ?? '';

/** The globs of the innermost section that has some. */
function filesOf(rules: Node): string[] | undefined {
  for (const outer of rules.ancestors()) {
    const files = outer.is('object') && outer.children.find((pair) => /^(files|includes?)$/.test(keyOf(pair)));
    if (files)
      return files
        .field('value')
        ?.find('string')
        .map(({ text }) => text.slice(1, -1));
  }
  return undefined;
}

/** A bare `.eslintrc` is JSON with comments, or else YAML. */
function asScript(path: string, text: string): string {
  if (/\.[cm]?[jt]s$/.test(path)) return text;
  const isYaml = /\.ya?ml$/.test(path) || (path.endsWith('.eslintrc') && !/^\s*[{/]/.test(text));
  return `(${isYaml ? JSON.stringify(parseYaml(text, path).value) : text}\n)`;
}

/** The settings that are written out under `rules` in a config of ESLint, oxlint or Biome. Nothing in it is run. */
export function ruleSettingsIn({ path, text }: ParsedFile): RuleSetting[] {
  const { root } = new Tree('TypeScript', asScript(path, text));
  return root
    .find('pair')
    .filter((pair) => keyOf(pair) === 'rules')
    .flatMap((rules) => {
      const files = filesOf(rules);
      return (rules.field('value')?.find('pair') ?? []).flatMap((pair) => {
        const value = pair.field('value')?.text ?? '';
        const isOff = /^(\[\s*|\{\s*"level":\s*)?(0\b|['"](off|allow)['"]|OFF\b)/.test(value);
        const hasOptions = /^\[[^,]+,\s*[^\s\]]/.test(value);
        return isOff || /^(\[|[12]$|['"](warn|error|deny))/.test(value)
          ? { name: keyOf(pair), files, isOff, hasOptions }
          : [];
      });
    });
}
