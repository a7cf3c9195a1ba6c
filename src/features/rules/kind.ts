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
  transitive: z.boolean().describe('forbid-import: follow chains of imports.').optional(),
  typeImports: z.enum(['include', 'ignore']).describe('Import rules: whether type-only imports count.').optional(),
  parentPackages: z
    .boolean()
    .describe('Chains and cycles: a Python import also runs the __init__.py above its module.')
    .optional(),
  language: text.describe('Pattern rules: the language of the pattern.').optional(),
  fix: z.string().describe('forbid-pattern: what replaces a match. It may use the metavariables.').optional(),
  for: pattern.describe('require-pattern: each match of this must hold the pattern.').optional(),
});
export type Option = keyof z.infer<typeof optionsSchema>;

/** The keys that are written before a rule's kind, and those after. */
export const headSchema = z.object({
  id: z
    .string({ error: 'expected a name for the rule, such as domain-is-pure' })
    .regex(/^[^\s:,]+$/, 'expected a name without spaces, commas or colons, such as domain-is-pure'),
  in: texts.describe('Globs of the files that the rule governs. Default: every file.').optional(),
  except: texts.describe('Globs of files that it does not govern.').optional(),
});
export const tailSchema = optionsSchema.extend({
  severity: severitySchema.describe('Default: important.').optional(),
  message: z.string().describe('Why the rule exists, or what to do instead.').optional(),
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
export interface Run {
  rule: Settings;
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
  reportAtRule(issue: string, more?: Partial<Breach>): void;
  examined(paths: Iterable<string>): void;
  skip(skipped: Skipped): void;
}

/** A kind of rule. `Value` is what stands after its name. It has a `check`, a `search`, or both. */
export interface Kind<Value> {
  value: z.ZodType<Value>;
  options?: readonly Option[];
  /** What a rule demands, as a sentence without its full stop. `place` names the files that it governs. */
  describe(value: Value, rule: Settings, place: string): string;
  /** What is wrong with a value that fits the schema. */
  fault?(value: Value, rule: Settings): Fault | undefined;
  /** Whether it has anything to say about a governed path, which need not exist. Default: yes. */
  concerns?(value: Value, path: string): boolean;
  /** Its verdict on one file depends on what other files import, as with `transitive`. */
  followsImports?: boolean;
  /** The entries of its value that may be paths, and so may be mistyped. */
  paths?(value: Value): readonly string[];
  /** Folders that must hold a file, or the rule is stale. */
  folders?(value: Value): readonly string[];
  /** The ast-grep patterns that it holds, which must parse. */
  patterns?(value: Value, rule: Settings): Pattern[];
  check?(value: Value, run: Run): void | Promise<void>;
  /** Judges one file in an analyser, where parsers and a team's regular expressions run. */
  search?(value: Value, rule: Settings, file: SearchedFile): Omit<Breach, 'file'>[];
  /** What `search` reads of a file. Nothing, if `check` does the work for this value. */
  reads?(value: Value): 'name' | 'text' | 'tree' | undefined;
}
