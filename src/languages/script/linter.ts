import { memoize } from 'es-toolkit';
import { didYouMean } from '../../core/suggest.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Source } from '../language.ts';
import type { Linter, LintReport } from '../linter.ts';
import { isComponent, withoutMarkup } from './components.ts';
import { extensionFor, offsetConverter } from './lint.ts';
import { oxlintRules, oxlintWith } from './oxlint.ts';

/** `@typescript-eslint/no-explicit-any` and `typescript(no-explicit-any)` are both `typescript/no-explicit-any`. */
function usualName(name: string): string {
  return name
    .replace(/\((.*)\)/, '/$1')
    .replace(/^@?(eslint-plugin-|eslint\/)|^@|-eslint(?=\/)/g, '')
    .replace(/^react-hooks\//, 'react/')
    .replace(/^(next\/)+/, 'nextjs/')
    .replace(/^jsx_a11y/, 'jsx-a11y')
    .replace(/^react_perf/, 'react-perf');
}

const lastPart = (name: string): string => name.replace(/.*\//, '');

/** A name without its plugin means ESLint's own rule, or else the first plugin's that has it. */
async function ruleNamed(name: string): Promise<{ name: string; needsTypes: boolean } | undefined> {
  const rules = (await oxlintRules()).map((rule) => ({
    name: usualName(`${rule.scope}/${rule.value}`),
    needsTypes: rule.type_aware,
  }));
  const wanted = usualName(name);
  const fits = (rule: { name: string }): boolean =>
    wanted.includes('/') ? wanted === `typescript/${rule.name}` : lastPart(rule.name) === wanted;
  return rules.find((rule) => rule.name === wanted) ?? rules.find(fits);
}

const inFull = memoize(async (names: string) =>
  (await Promise.all(names.split(',').map(async (name) => (await ruleNamed(name))?.name ?? name))).join(),
);

async function lint(source: Source, names: string[]): Promise<LintReport> {
  const text = isComponent(source.path) ? withoutMarkup(source) : source.text;
  const diagnostics = await oxlintWith(await inFull(names.join()))({ text, extension: extensionFor(source) });
  const [lines, toOffset] = [new Lines(text), offsetConverter(text)];
  const hits = diagnostics.map(({ code = '', message, labels: [label] }) => {
    const { offset = 0, length = 0 } = label?.span ?? {};
    return { check: usualName(code), message, ...lines.range(toOffset(offset), toOffset(offset + length)) };
  });
  const broken = hits.find(({ check }) => !names.some((name) => lastPart(name) === lastPart(check)));
  return { hits: hits.filter(({ check }) => check && !/^TS\//.test(check)), syntaxErrorLine: broken?.line };
}

export const oxlintLinter: Linter = {
  async faultIn(name) {
    const rule = await ruleNamed(name);
    if (rule) return rule.needsTypes ? `${name} needs a type checker, which Bylaw does not run.` : undefined;
    const known = (await oxlintRules()).map(({ value }) => value);
    return [`oxlint has no rule ${name}.`, ...didYouMean(lastPart(name), known)].join(' ');
  },
  lint: (facts, file, source, names) => facts.remember('oxlint', file, names, () => lint(source, names)),
  selects: (name, check) => lastPart(name) === lastPart(check),
};
