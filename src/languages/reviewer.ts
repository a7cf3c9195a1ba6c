import type { Fix, Severity } from '../core/finding.ts';
import type { Scope } from '../core/scope.ts';
import type { Range } from '../core/syntax/lines.ts';
import type { Fact } from './facts/fact.ts';
import type { Source } from './language.ts';

/** A mistake at a place. The rule's entry in `data/checks/` makes it a Finding. */
export interface Detection extends Range {
  rule: string;
  /** The linter's name for it, if a linter found it. */
  code?: string;
  /** What is wrong here, in one sentence that names the things involved. */
  issue: string;
  /** Set only when this instance deserves another severity than its rule's. */
  severity?: Severity;
  /** Set where the rule's own recommendation and example would not fit this code. */
  advice?: string;
  fix?: Fix;
}

/** Everything learned from one file. It is cached by content and settings, so it must depend on nothing else. */
export interface FileReport<Facts = unknown> {
  detections: Detection[];
  /** Good habits really found, each a sentence with its line. Needed only for pasted code. */
  goodPatterns?: string[];
  /** The framework that the code is written for, such as `fastapi`. */
  context?: string;
  /** What `acrossFiles` needs to know of this file. */
  facts?: Facts;
}

/** Gives nothing for a file that cannot be read or analysed. */
export type FactOf = <Value>(fact: Fact<null, Value>, path: string) => Promise<Value | undefined>;

/** What a language's checks do in the main process, where the project can be seen and programs can be run. */
export interface Reviewer<Settings = unknown, Facts = unknown> {
  /** Gives the lookup of the project's own linter settings for a file. It is called once for each review. */
  settings?(scope: Scope): (path: string) => Settings;
  /** Why a file is not worth a review, as in "is minified". */
  reasonToDecline?(file: Source): string | undefined;
  /** The same for a file that does not parse, when the project shows that it is in a dialect. */
  reasonNotToParse?(path: string, scope: Scope): string | undefined;
  /** Gives the filter by the project's own linter, where reading its config needs a parser. Called once for each review. */
  sieve?(scope: Scope, factOf: FactOf): (path: string, detections: Detection[]) => Promise<Detection[]>;
  /** A linter that is a program of its own. If it finds a syntax error, nothing else is reported. */
  lint?(source: Source): Promise<Detection[]>;
  /** The other files on which `acrossFiles` may say something else since these have changed. */
  affectedBy?(changed: readonly string[], before: FactOf, after: FactOf, scope: Scope): Promise<string[]>;
  /** Mistakes in the reviewed files that show only beside other files. `factOf` reads any file of the project. */
  acrossFiles?(
    reviewed: ReadonlyMap<string, FileReport<Facts>>,
    factOf: FactOf,
    scope: Scope,
  ): Promise<(Detection & { file: string })[]>;
}
