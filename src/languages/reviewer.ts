import type { Fix, Severity } from '../core/finding.ts';
import type { JobOptions } from '../core/jobs/pool.ts';
import type { Scope } from '../core/scope.ts';
import type { Range } from '../core/syntax/lines.ts';
import type { Language } from './index.ts';

/** A mistake at a place. The rule's entry in `data/checks/` makes it a Finding. */
export interface Detection extends Range {
  rule: string;
  /** What is wrong here, in one sentence that names the things involved. */
  issue: string;
  /** Set only when this instance deserves another severity than its rule's. */
  severity?: Severity;
  fix?: Fix;
}

export interface Source<Settings> {
  path: string;
  language: Language;
  /** With LF line endings. Pasted code has lost its Markdown fence and its common indentation. */
  text: string;
  /** The text may be a piece of a file, without its imports or the function around it. */
  isPasted: boolean;
  settings: Settings;
}

/** Everything learned from one file. It is cached by content and settings, so it must depend on nothing else. */
export interface FileReport<Facts = unknown> {
  detections: Detection[];
  /** Good habits really found, each a sentence with its line. Needed only for pasted code. */
  goodPatterns: string[];
  /** The framework that the code is written for, such as `fastapi`, or `general`. */
  context: string;
  /** What `acrossFiles` needs to know of this file. */
  facts?: Facts;
}

/** The built-in checks of a language. `reviewers.ts` lists them. */
export interface Reviewer<Settings = unknown, Facts = unknown> {
  /** Also the name of its file in `data/checks/`. */
  name: string;
  languages: readonly Language[];
  /** Gives the lookup of the project's own linter settings for a file. It is called once for each review. */
  settings(scope: Scope): (path: string) => Settings;
  analyse(source: Source<Settings>, options: JobOptions): Promise<FileReport<Facts>>;
  /** Mistakes in the reviewed files that show only beside other files. `reportOf` reads any file of the project. */
  acrossFiles?(
    reviewed: ReadonlyMap<string, FileReport<Facts>>,
    reportOf: (path: string) => Promise<FileReport<Facts> | undefined>,
    scope: Scope,
  ): Promise<(Detection & { file: string })[]>;
}
