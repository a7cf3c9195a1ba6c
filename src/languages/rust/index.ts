import { lazy } from '../../core/async.ts';
import type { LanguageDefinition } from '../language.ts';

export const rust: LanguageDefinition = {
  title: 'Rust',
  extensions: ['.rs'],
  ecosystem: 'cargo',
  syntax: {
    grammars: ['rust'],
    package: '@ast-grep/lang-rust',
    patternPlaces: ['fn _f() { % }', '%', 'type _T = %;', '% struct _S;', 'fn _f() { match _x { % } }'],
    kinds: {
      // A closure counts for the function around it.
      functions: ['function_item'],
      classes: ['impl_item', 'trait_item'],
      branches: ['if_expression', 'for_expression', 'while_expression', 'loop_expression'],
      switches: ['match_expression'],
      cases: ['match_arm'],
      choices: [],
    },
    inlineTests: { kind: 'mod_item', follows: { kind: 'attribute_item', regex: 'cfg\\((all\\()?test\\b' } },
  },
  imports: { parse: lazy(async () => (await import('./imports.ts')).rustImports) },
  symbols: lazy(async () => (await import('./symbols.ts')).rustSymbols),
  resolver: lazy(async () => (await import('./resolver.ts')).rustResolver),
};
