import * as z from 'zod';
import { type Fix, type Offence, type Severity, severitySchema } from '../../core/finding.ts';
import type { Scope, Skipped } from '../../core/scope.ts';
import type { Range } from '../../core/syntax/lines.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import type { ImportGraph } from '../inventory/imports/graph.ts';
import type { SearchedFile } from './content/searched-file.ts';

export const text = z.string({ error: 'expected text' }).regex(/\S/, 'expected text, but it is empty');
export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).min(1, 'expected at least one entry');
export const texts = z.union([text, listOf(text)], { error: 'expected text or a list of texts' });
export const pattern = z.union([text, z.record(z.string(), z.unknown())], {
  error: 'expected an ast-grep pattern, or a rule as a map; quote a pattern that starts with a bracket',
});
export type Texts = z.infer<typeof texts>;
export type Pattern = z.infer<typeof pattern>;

/** The keys that only some kinds take. */
export const optionsSchema = z.object({
  transitive: z.boolean().describe('forbid-import, layers and independent: follow chains of imports.').optional(),
  typeImports: z.enum(['include', 'ignore']).describe('Import rules: whether type-only imports count.').optional(),
  parentPackages: z
    .boolean()
    .describe('Chains and cycles: a Python import also runs the __init__.py above its module.')
    .optional(),
  lazyImports: z.enum(['include', 'ignore']).describe('Import rules: whether imports in functions count.').optional(),
  exceptImports: texts.describe('Import rules: imports that do not count, each as "importer -> imported".').optional(),
  language: texts.describe('The language of a pattern, or the only languages that a rule on code governs.').optional(),
  fix: z.string().describe('forbid-pattern: what replaces a match. It may use the metavariables.').optional(),
  for: pattern.describe('require-pattern: each match of this must hold the pattern. max-lines: "function".').optional(),
  isolated: z.boolean().describe('no-orphans: only a file that imports nothing either is an orphan.').optional(),
  group: z.enum(['runtime', 'dev']).describe('Dependency rules: only the entries of this group.').optional(),
  use: text.describe('forbid-api and forbid-command: what to use instead.').optional(),
  unless: texts.describe('forbid-command: words that make the command acceptable.').optional(),
});
export type Option = keyof z.infer<typeof optionsSchema>;

/** The keys that are written before a rule's kind, and those after. */
export const headSchema = z.object({
  id: z
    .string({ error: 'expected a name for the rule, such as domain-is-pure' })
    .regex(/^[^\s:,]+$/, 'expected a name without spaces, commas or colons, such as domain-is-pure'),
  in: texts.describe('Globs of the files that the rule governs. Default: every file.').optional(),
  within: texts.describe('Globs that a file must match as well.').optional(),
  except: texts.describe('Globs of files that it does not govern.').optional(),
});
const file = z.strictObject({ path: text, text: z.string().nullable() });
const example = z.union([z.string(), file, listOf(file)], {
  error: 'expected text, a {path, text}, or a list of those',
});
export type Example = z.infer<typeof example>;
const examples = z.union([z.array(example), example]).optional();

export const tailSchema = optionsSchema.extend({
  severity: severitySchema.describe('Default: important.').optional(),
  message: z.string().describe('Why the rule exists, or what to do instead.').optional(),
  source: z
    .strictObject({ path: text, quote: text })
    .describe('The sentence that the rule enforces. The rule is stale once that is gone.')
    .optional(),
  examples: z
    .strictObject({ bad: examples, good: examples })
    .describe('Code, {path, text}, commands or messages. The rule must flag each bad one, and no good one.')
    .optional(),
});

/** All of a rule but its kind. */
export type Settings = z.infer<typeof headSchema> & z.infer<typeof tailSchema>;

/** What is wrong with a rule. Without a `key`, it is the kind's own value. */
export interface Fault {
  key?: string;
  problem: string;
  suggestion: string;
}

/** One place where a rule is broken. */
export interface Breach extends Range {
  file: string;
  issue: string;
  /** What a baseline entry names. Default: the code at this place or, if the place has no width, the issue. */
  offence?: string | Offence[];
  recommendation?: string;
  severity?: Severity;
  example?: string;
  fix?: Fix;
}

/** For a breach that has no narrower place than a line, or the top of a file. */
export function atLine(file: string, line = 1): Range & { file: string } {
  return { file, line, column: 1, endLine: line, endColumn: 1 };
}

/** One run of one rule: what it may look at, and how it reports. */
export interface Run<Value = unknown> {
  rule: Settings;
  /** The values of all rules of its kind that are being run. */
  valuesOfKind: Value[];
  scope: Scope;
  project: ProjectFiles;
  /** The files in scope that the rule bears on. */
  files: readonly string[];
  /** Whether findings about the whole project belong in this result. */
  coversRule: boolean;
  isInScope(path: string): boolean;
  /** The project's imports, which all rules share and load as they need them. */
  graph(): Promise<ImportGraph>;
  report(breach: Breach): void;
  /** For a finding about the whole project, which points at the rule's own line. */
  reportAtRule(issue: string): void;
  /** The rule names something that is not there. */
  reportStale(problem: string, fix: string): void;
  examined(paths: Iterable<string>): void;
  skip(skipped: Skipped): void;
}

/** A kind of rule. `Value` is what stands after its name. It has a `check`, a `search`, or both. */
export interface Kind<Value> {
  value: z.ZodType<Value>;
  options?: readonly Option[];
  /** What it judges, if that is not the project's files. */
  judges?: 'change' | 'command' | 'message';
  /** Work on another file can meet it, so it does not stop an edit. */
  isMetLater?: boolean;
  /** Its `check` judges each file by that file alone, as a `search` does. */
  readsOneFile?: boolean;
  /** It has to understand code, so a source file that it does not concern is one that it cannot read. */
  readsCode?(rule: Settings): boolean;
  /** What a rule demands, as a sentence without its full stop. `place` names the files that it governs. */
  describe(value: Value, rule: Settings, place: string): string;
  /** What is wrong with a value that fits the schema. */
  fault?(value: Value, rule: Settings): Fault | undefined;
  /** What is wrong with a value in the eyes of a program that takes time to ask. */
  verify?(value: Value, scope: Scope): Promise<Fault | undefined>;
  /** Whether it has anything to say about a governed path, which need not exist. Default: yes. */
  concerns?(value: Value, path: string, rule: Settings): boolean;
  /** Its verdict on one file depends on what other files import, as with `transitive`. */
  followsImports?: boolean;
  /** The entries of its value that may be paths, and so may be mistyped. */
  paths?(value: Value): readonly string[];
  /** Folders that must hold a file, or the rule is stale. */
  folders?(value: Value): readonly string[];
  /** The ast-grep patterns that it holds, which must parse. */
  patterns?(value: Value, rule: Settings): Pattern[];
  check?(value: Value, run: Run<Value>): void | Promise<void>;
  /** Judges one file in an analyser, where parsers and a team's regular expressions run. */
  search?(value: Value, rule: Settings, file: SearchedFile): Omit<Breach, 'file'>[] | Promise<Omit<Breach, 'file'>[]>;
  /** What `search` reads of a file. Nothing, if `check` does the work for this value. */
  reads?(value: Value, rule: Settings): 'name' | 'text' | 'tree' | undefined;
}
