import { lazy } from '../../core/async.ts';
import type { LanguageDefinition, Syntax } from '../language.ts';
import { COMPONENT_EXTENSIONS, scriptsOf } from './components.ts';

const syntax: Omit<Syntax, 'grammars'> = {
  patternPlaces: ['%', 'class _ { % }', 'try {} %', '({ % })', '%\nclass _ {}'],
  // No one grammar reads both JSX and `<T>value`, and a method parses only inside a class.
  otherReadings: [
    ['Tsx', '%'],
    ['Tsx', 'class _{%\n}'],
  ],
  kinds: {
    functions: [
      'function_declaration',
      'function_expression',
      'generator_function',
      'generator_function_declaration',
      'arrow_function',
      'method_definition',
    ],
    classes: ['class_declaration', 'abstract_class_declaration', 'class'],
    branches: ['if_statement', 'for_statement', 'for_in_statement', 'while_statement', 'do_statement', 'catch_clause'],
    switches: ['switch_statement'],
    cases: ['switch_case'],
    choices: ['ternary_expression'],
  },
};

export const javascript: LanguageDefinition = {
  title: 'JavaScript',
  extensions: ['.js', '.jsx', '.mjs', '.cjs'],
  embeddedIn: COMPONENT_EXTENSIONS,
  embeddedCode: scriptsOf,
  nicknames: ['node'],
  ecosystem: 'npm',
  syntax: { ...syntax, grammars: ['JavaScript'] },
  imports: { parse: lazy(async () => (await import('./imports.ts')).scriptImports) },
  symbols: lazy(async () => (await import('./symbols.ts')).javascriptSymbols),
  linter: { names: /^[@a-z][\w/()-]*$/, load: lazy(async () => (await import('./linter.ts')).oxlintLinter) },
  resolver: lazy(async () => (await import('./resolver.ts')).scriptResolver),
  checks: {
    table: 'javascript',
    analyser: lazy(async () => (await import('./analyse.ts')).analyseScript),
    reviewer: lazy(async () => (await import('./reviewer.ts')).scriptReviewer),
  },
};

export const typescript: LanguageDefinition = {
  ...javascript,
  title: 'TypeScript',
  extensions: ['.ts', '.tsx', '.mts', '.cts'],
  nicknames: [],
  syntax: {
    ...syntax,
    grammars: ['TypeScript', 'Tsx'],
    grammarByExtension: { '.tsx': 'Tsx' },
    typeArguments: { calls: ['call_expression', 'new_expression'], pattern: '<$$$>' },
  },
  symbols: lazy(async () => (await import('./symbols.ts')).typescriptSymbols),
};
