import * as z from 'zod';
import { compareText } from './strings.ts';

/** Most severe first. */
export const SEVERITIES = ['critical', 'important', 'nice-to-have'] as const;
export const severitySchema = z.enum(SEVERITIES);
export type Severity = z.infer<typeof severitySchema>;

/** Lines and columns count from 1, columns in Unicode characters. The end is exclusive. */
const rangeShape = { line: z.int(), column: z.int(), endLine: z.int(), endColumn: z.int() };

const fixSchema = z.object({
  description: z.string(),
  safe: z.boolean().describe('Whether the fix keeps behaviour. Only safe fixes are applied to files.'),
  edits: z.array(z.object({ ...rangeShape, text: z.string() })),
});

export const findingSchema = z.object({
  rule: z.string(),
  severity: severitySchema,
  issue: z.string(),
  recommendation: z.string(),
  example: z.string(),
  ...rangeShape,
  file: z.string().optional(),
  practice: z.string().optional(),
  decision: z.string().optional(),
  fix: fixSchema.optional(),
});

/** One thing that is wrong, by a name that outlives edits: an import's target, a dependency, an edge of a cycle. */
export interface Offence {
  key: string;
  /** Where it is, if not in the finding's own file. */
  file?: string;
  /** The finding's place and issue when this is the part of it to show. */
  show?(): Partial<Finding>;
}

/** A symbol, so that offences travel with a finding and appear in no result. */
export const OFFENCES = Symbol('offences');

export type Finding = z.infer<typeof findingSchema> & { [OFFENCES]?: Offence[] };
export type Fix = z.infer<typeof fixSchema>;

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** For a list that is paged or cut, so that its start holds what matters most. Equals keep their order. */
export function worstFirst<Item extends { severity: Severity }>(findings: readonly Item[]): Item[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Reading order: by file, then by position. */
export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.file ?? '', b.file ?? '') || a.line - b.line || a.column - b.column || compareText(a.rule, b.rule)
  );
}
