import * as z from 'zod';
import { compileRegex } from '../../../core/regex.ts';
import { didYouMean } from '../../../core/suggest.ts';
import { importLanguageOf, LANGUAGES } from '../../../languages/index.ts';
import { SYMBOL_KINDS, type SymbolKind } from '../../../languages/symbols.ts';
import { optionalLanguageFault, regexFault } from '../faults.ts';
import { type Kind, text } from '../kind.ts';
import { withinTime } from '../time-limit.ts';
import { joined } from '../wording.ts';

type Styles = Partial<Record<SymbolKind, string>>;

const UPPER = /^[^\p{Ll}]+$/u;
const STYLES = new Map([
  ['camelCase', /^[^\p{Lu}_][^_]*$/u],
  ['PascalCase', /^[^\p{Ll}_][^_]*$/u],
  ['snake_case', /^[^\p{Lu}]+$/u],
  ...['UPPER_SNAKE_CASE', 'UPPER_CASE', 'SCREAMING_SNAKE_CASE'].map((name) => [name, UPPER] as const),
]);

const shown = (style: string): string => (STYLES.has(style) ? style : `/${style}/`);

/** Underscores in front mark a name as private or unused, in any style. */
function keeps(name: string, style: string): boolean {
  const bare = name.replace(/^[_$#]+|_+$/g, '');
  return bare === '' || (STYLES.get(style)?.test(bare) ?? compileRegex(style).test(name));
}

export const symbolNames: Kind<Styles> = {
  value: z
    .partialRecord(z.enum(SYMBOL_KINDS), text)
    .describe(
      'For each kind of declaration: camelCase, PascalCase, snake_case, UPPER_SNAKE_CASE or a regular expression.',
    ),
  options: ['language'],
  describe: (value, _rule, place) =>
    `In ${place}, ${joined(
      Object.entries(value).map(([kind, style]) => `${kind} names must follow ${shown(style)}`),
      'and',
    )}`,
  fault(value, rule) {
    const styles = Object.values(value);
    const odd = styles.find((style) => !STYLES.has(style) && /^[a-z _-]+$/i.test(style));
    const choices = `Use ${[...STYLES.keys()].slice(0, 4).join(', ')}, or a regular expression such as Error$.`;
    if (odd)
      return {
        problem: `"${odd}" is no naming style.`,
        suggestion: [...didYouMean(odd, STYLES.keys()), choices].join(' '),
      };
    if (styles.length === 0)
      return { problem: 'symbol-names names no kind.', suggestion: 'Write, say, class: PascalCase.' };
    return styles.map((style) => regexFault('symbol-names', style)).find(Boolean) ?? optionalLanguageFault(rule);
  },
  concerns: (_value, path) => LANGUAGES[importLanguageOf(path) ?? 'cpp'].symbols !== undefined,
  readsCode: () => true,
  reads: () => 'tree',
  async search(value, rule, file) {
    const symbols = await file.symbols();
    // Functions cover methods, unless those have a style of their own.
    const styles = Object.entries({ ...(value.function && { method: value.function }), ...value }) as [
      SymbolKind,
      string,
    ][];
    return styles.flatMap(([kind, style]) => {
      const declaration = symbols?.declarations[kind];
      const nodes = (declaration ? file.tree().findAll({ rule: declaration }) : []).filter(
        (node) => !symbols?.isDictated?.(node.text(), kind, file.path),
      );
      return withinTime(rule.id, file.path, () => nodes.filter((node) => !keeps(node.text(), style))).map((node) => ({
        ...file.rangeOf(node),
        issue: `The ${kind} name ${node.text()} does not follow ${shown(style)}.`,
      }));
    });
  },
};
