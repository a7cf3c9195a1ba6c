import { lazy } from '../../core/async.ts';
import type { LanguageDefinition } from '../language.ts';

export const go: LanguageDefinition = {
  title: 'Go',
  extensions: ['.go'],
  nicknames: ['golang'],
  ecosystem: 'go',
  syntax: {
    grammars: ['go'],
    package: '@ast-grep/lang-go',
    // At the top of a file, a call reads as a declaration.
    patternPlaces: ['func _() {\n%\n}', '%\n'],
    kinds: {
      functions: ['function_declaration', 'method_declaration', 'func_literal'],
      classes: [],
      branches: ['if_statement', 'for_statement'],
      switches: ['expression_switch_statement', 'type_switch_statement', 'select_statement'],
      cases: ['expression_case', 'type_case', 'communication_case'],
      choices: [],
    },
  },
  imports: { scan: lazy(async () => (await import('./imports.ts')).goImports) },
  symbols: lazy(async () => (await import('./symbols.ts')).goSymbols),
  resolver: lazy(async () => (await import('./imports.ts')).goResolver),
};
