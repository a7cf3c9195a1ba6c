import { lazy } from '../../core/async.ts';
import type { LanguageDefinition } from '../language.ts';

export const c: LanguageDefinition = {
  title: 'C',
  extensions: ['.c', '.h'],
  syntax: {
    grammars: ['c'],
    package: '@ast-grep/lang-c',
    // At the top of a file, a call reads as a declaration.
    patternPlaces: ['void _() { %; }', '%\n'],
    hasMacros: true,
    kinds: {
      functions: ['function_definition'],
      classes: [],
      branches: ['if_statement', 'for_statement', 'while_statement', 'do_statement'],
      switches: ['switch_statement'],
      cases: ['case_statement'],
      choices: ['conditional_expression'],
    },
  },
  imports: { scan: lazy(async () => (await import('./imports.ts')).cIncludes) },
  symbols: lazy(async () => (await import('./symbols.ts')).cSymbols),
  resolver: lazy(async () => (await import('./imports.ts')).cResolver),
  checks: { table: 'c', analyser: lazy(async () => (await import('./analyse.ts')).analyseC) },
};

export const cpp: LanguageDefinition = {
  title: 'C++',
  extensions: ['.cc', '.cpp', '.cxx', '.hh', '.hpp', '.hxx'],
  nicknames: ['c++'],
  imports: c.imports,
  resolver: c.resolver,
};
