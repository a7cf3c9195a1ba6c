import type { Block, Outline } from '../../core/documents/outline.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';

export const STATUSES = ['proposed', 'accepted', 'rejected', 'deprecated', 'superseded', 'unknown'] as const;
export type Status = (typeof STATUSES)[number];
export type KnownStatus = Exclude<Status, 'unknown'>;

export const RELATIONS = ['supersedes', 'supersededBy', 'amends', 'amendedBy', 'mentions'] as const;
export type Relation = (typeof RELATIONS)[number];

/** What a record's rules do: bind, only advise while it is proposed, or nothing once it is retired. */
export const STANDINGS = ['binding', 'proposed', 'retired'] as const;
export type Standing = (typeof STANDINGS)[number];

/** Another record as this one names it: by a link's target, by number, or both. */
export interface Reference {
  relation: Relation;
  line: number;
  target?: string;
  number?: number;
}

/** Something in a record that reads in more than one way, or cannot be read. */
export interface Doubt {
  kind: 'conflicting-status' | 'unclear-status' | 'unclear-date' | 'unclear-successor' | 'malformed';
  line: number;
  message: string;
}

/** A labelled value, such as "Status: accepted", and where it is written. */
export interface Field {
  /** In lower case, without accents or markup. */
  name: string;
  /** As written, with its markup. */
  value: string;
  line: number;
  form: 'frontMatter' | 'line' | 'cell' | 'section' | 'title' | 'notice';
}

export type SectionRole = 'context' | 'drivers' | 'options' | 'decision' | 'consequences';

export interface Section {
  role: SectionRole;
  heading: Block;
  /** What lies under the heading, except for subsections that have another role. */
  blocks: Block[];
}

/** What one file says, whatever other records say of it. */
export interface ParsedAdr {
  path: string;
  number: number | null;
  title: string;
  status: Status;
  /** The status as written, or null if the record gives none. */
  statusText: string | null;
  statusLine: number | null;
  date: string | null;
  /** The YAML of each `bylaw` block, and the line of the file on which that YAML starts. */
  ruleBlocks: { text: string; line: number }[];
  /** The entries of those blocks as written. They are not validated here. */
  rules: Record<string, unknown>[];
  references: Reference[];
  doubts: Doubt[];
  file: TextFile;
  outline: Outline;
  titleBlock?: Block;
  sections: Section[];
  /** Every place that states the status. */
  statusFields: Field[];
}

/** A record among the project's others. */
export interface Adr extends ParsedAdr {
  id: string;
  standing: Standing;
  /** Ids, whichever of the two records says so. A record that is missing has the name that it is cited by. */
  supersedes: string[];
  supersededBy: string[];
  /** The other records that this one amends, is amended by or mentions. */
  links: { relation: Relation; id: string }[];
  /** This record's own references, each with the id that it leads to. */
  citations: (Reference & { id: string; exists: boolean })[];
}

export interface SkippedFile {
  path: string;
  reason: string;
  /** The file may well be a record, but could not be read. */
  failed?: boolean;
}

export interface Decisions {
  adrs: readonly Adr[];
  skipped: readonly SkippedFile[];
}
