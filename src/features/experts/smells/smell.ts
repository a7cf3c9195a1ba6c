import type { Job } from '../../../core/jobs/job.ts';
import type { Range } from '../../../core/syntax/lines.ts';
import type { Measurable, Measures } from '../../../languages/measure/measures.ts';

/** The detectors know the idioms of these alone. */
export const SMELL_LANGUAGES = new Set(['python', 'javascript', 'typescript', 'c']);

/** Those that one text shows. */
export const CODE_SMELLS = [
  'long-function',
  'long-parameter-list',
  'deep-nesting',
  'complex-function',
  'duplicated-code',
  'data-clump',
  'feature-envy',
  'repeated-switch',
  'flag-argument',
  'magic-number',
  'unclear-name',
  'low-cohesion',
  'large-class',
  'mixed-concerns',
  'hardwired-dependency',
  'refused-bequest',
] as const;
/** The others show in the project's import graph. */
export const SMELL_NAMES = [...CODE_SMELLS, 'import-cycle', 'unstable-dependency', 'many-dependencies'] as const;
export type SmellName = (typeof SMELL_NAMES)[number];

export interface Smell extends Range {
  name: SmellName;
  /** The function or class that has it. */
  subject: string;
  /** What was measured, as a sentence. */
  issue: string;
  /** What the refactoring should start from. It fills `{target}` in an expert's advice. */
  target: string;
  /** What else the steps of a refactoring can name, such as `inputs`. */
  facts?: Record<string, string | undefined>;
  /** The measured value, to set against the limit. */
  size: number;
}

export interface SmellRequest extends Measurable {
  /** The most that is tolerated of each smell to look for. */
  limits: Partial<Record<SmellName, number>>;
}

export interface SmellReport {
  measures: Measures;
  smells: Smell[];
}

export const smellsJob: Job<SmellRequest, SmellReport> = { name: 'smells' };
