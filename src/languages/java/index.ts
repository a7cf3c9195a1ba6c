import { lazy } from '../../core/async.ts';
import type { LanguageDefinition } from '../language.ts';

export const java: LanguageDefinition = {
  title: 'Java',
  extensions: ['.java'],
  ecosystem: 'maven',
  syntax: {
    grammars: ['java'],
    package: '@ast-grep/lang-java',
    patternPlaces: [
      'class _ { void _() { %; } }',
      '%',
      'class _ { % }',
      'class _ { void _() { try {} % } }',
      '% class _ {}',
    ],
    kinds: {
      functions: ['method_declaration', 'constructor_declaration', 'compact_constructor_declaration'],
      classes: ['class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'],
      branches: [
        'if_statement',
        'for_statement',
        'enhanced_for_statement',
        'while_statement',
        'do_statement',
        'catch_clause',
      ],
      switches: ['switch_expression'],
      cases: ['switch_label'],
      choices: ['ternary_expression'],
    },
  },
  imports: { scan: lazy(async () => (await import('./imports.ts')).javaImports) },
  symbols: lazy(async () => (await import('./symbols.ts')).javaSymbols),
  resolver: lazy(async () => (await import('./imports.ts')).javaResolver),
};
