import type { NapiConfig } from '@ast-grep/napi';
import type { Lines } from '../core/syntax/lines.ts';
import type { Tree } from '../core/syntax/tree.ts';
import type { FileImports, Import } from './import.ts';
import type { Language } from './index.ts';
import type { Linter } from './linter.ts';
import type { Resolver, ResolverContext } from './resolver.ts';
import type { FileReport, Reviewer } from './reviewer.ts';
import type { Symbols } from './symbols.ts';

/** Imports a module on first use. Every process loads the table, so a definition holds no code but these. */
export type Loader<Value> = () => Promise<Value>;

export interface Source {
  path: string;
  /** Missing for a file that is not code. */
  language?: Language;
  /** With LF line endings. Pasted code has lost its Markdown fence and its common indentation. */
  text: string;
  /** The text may be a piece of a file, without its imports or the function around it. */
  isPasted?: boolean;
}

/** A file in an analyser. It is parsed when something first needs the tree, and never again. */
export interface ParsedFile extends Source {
  /** Empty if its language has none. */
  grammar: string;
  /** What is parsed: the text, without any markup around the code. */
  code: string;
  lines(): Lines;
  tree(): Tree;
  isParsed(): boolean;
  /**
   * The one speed filter: false only if the text lacks this. Ask it for what you would find in the tree anyway, so that
   * always answering true changes no result. `filters.test.ts` holds that.
   */
  mayHold(sought: RegExp | string): boolean;
}

/** The kinds of node that measures count, as the grammar names them. */
export interface NodeKinds {
  functions: string[];
  classes: string[];
  /** Conditions, loops and handlers: each adds a path and a level of nesting. */
  branches: string[];
  /** A switch adds a level, and each of its cases a path. */
  switches: string[];
  cases: string[];
  /** Expressions that add a path but no level. */
  choices: string[];
}

export interface Syntax {
  /** ast-grep's names for its grammars, the usual one first. */
  grammars: [string, ...string[]];
  /** The package with the first grammar, unless that is built into ast-grep. */
  package?: string;
  grammarByExtension?: Record<string, string>;
  /** Where a pattern can stand in a file, likeliest first, with `%` in its place. */
  patternPlaces: string[];
  /** Other ways to read code that does not parse, such as a method without its class. */
  otherReadings?: [grammar: string, place: string][];
  /** A grammar cannot tell macros from mistakes, so its errors mean nothing. */
  hasMacros?: boolean;
  /** Calls that may have type arguments, which a pattern need not spell out, and a pattern for any such. */
  typeArguments?: { calls: string[]; pattern: string };
  kinds: NodeKinds;
  /** An ast-grep rule for tests that stand in the file that they test. */
  inlineTests?: NapiConfig['rule'];
}

/** The built-in checks of a language. */
export interface Checks<Settings = unknown, Facts = unknown> {
  /** The name of their file in `data/checks/`. */
  table: string;
  /** Runs in an analyser. */
  analyser(): Promise<Analyse<Settings, Facts>>;
  /** The part that runs in the main process, if any does. */
  reviewer?(): Promise<Reviewer<Settings, Facts>>;
}

// A method's type, so that checks with settings of their own fit in one table.
type Analyse<Settings, Facts> = { run(file: ParsedFile, settings: Settings): FileReport<Facts> }['run'];

/** All that Bylaw knows of a language. */
export interface LanguageDefinition {
  title: string;
  /** The usual one first. */
  extensions: [string, ...string[]];
  /** Files of other types that hold code in this language. */
  embeddedIn?: string[];
  /** That code, at its offsets in such a file. */
  embeddedCode?(source: Source): Pick<ParsedFile, 'code' | 'grammar'>;
  nicknames?: string[];
  ecosystem?: 'npm' | 'pypi' | 'go' | 'cargo' | 'maven';
  /** Without it there are no patterns and no measures. */
  syntax?: Syntax;
  /** One of the two. A scan takes linear time, and runs in the main process. A parser runs in an analyser. */
  imports: { scan?: Loader<(text: string) => Import[]>; parse?: Loader<(file: ParsedFile) => FileImports> };
  resolver: Loader<(context: ResolverContext) => Resolver>;
  checks?: Checks;
  /** For rules on names. */
  symbols?: Loader<Symbols>;
  /** For `lint` rules, with the form that its checks' names have. */
  linter?: { names: RegExp; load: Loader<Linter> };
}
