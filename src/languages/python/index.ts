import { lazy } from '../../core/async.ts';
import type { LanguageDefinition } from '../language.ts';

export const python: LanguageDefinition = {
  title: 'Python',
  extensions: ['.py', '.pyi', '.pyw'],
  nicknames: ['python3'],
  ecosystem: 'pypi',
  syntax: {
    grammars: ['python'],
    package: '@ast-grep/lang-python',
    patternPlaces: ['%', '%\ndef _(): pass', 'try: pass\n%'],
    kinds: {
      functions: ['function_definition'],
      classes: ['class_definition'],
      branches: ['if_statement', 'elif_clause', 'for_statement', 'while_statement', 'except_clause'],
      switches: ['match_statement'],
      cases: ['case_clause'],
      choices: ['conditional_expression', 'for_in_clause', 'if_clause'],
    },
  },
  imports: { scan: lazy(async () => (await import('./imports.ts')).pythonImports) },
  symbols: lazy(async () => (await import('./symbols.ts')).pythonSymbols),
  linter: { names: /^[A-Z]+\d*$/, load: lazy(async () => (await import('./ruff/linter.ts')).ruffLinter) },
  resolver: lazy(async () => (await import('./resolver.ts')).pythonResolver),
  checks: {
    table: 'python',
    analyser: lazy(async () => (await import('./analyse.ts')).analysePython),
    reviewer: lazy(async () => (await import('./reviewer.ts')).pythonReviewer),
  },
};
