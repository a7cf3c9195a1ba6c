import type { Job } from '../../core/jobs/job.ts';
import { type JobOptions, runJob } from '../../core/jobs/pool.ts';
import type { Source } from '../language.ts';

export type Measurable = Required<Pick<Source, 'text' | 'language'>>;

/** What a function's own code amounts to. The functions inside it are measured apart. */
export interface Metrics {
  /** Lines on which code starts: no signature, blank line, comment, docstring, markup or closing bracket. */
  codeLines: number;
  statements: number;
  /** How many branches and loops lie one inside another. An `else if` is no deeper than its `if`. */
  nesting: number;
  /** Cyclomatic: one, plus each branch, loop, case, handler and short-circuit operator. */
  complexity: number;
  /** How hard it is to follow: like `complexity`, but a switch counts once, and depth adds to each branch. */
  cognitiveComplexity: number;
}

export interface FunctionMeasure extends Metrics {
  /** A callback is named after its call, as in "app.get callback". */
  name: string;
  className?: string;
  isAnonymous: boolean;
  line: number;
  endLine: number;
  /** Without `self` and `cls`. */
  parameters: string[];
}

export interface ClassMeasure {
  name: string;
  line: number;
  endLine: number;
  methods: string[];
}

export interface Measures {
  /** In reading order. */
  functions: FunctionMeasure[];
  classes: ClassMeasure[];
  codeLines: number;
  /** The first line that did not parse. What lies around it is still measured. */
  errorLine?: number;
}

export const measureJob: Job<Measurable, Measures> = { name: 'measure' };

/** The little that is kept of every function in a project. */
export interface FunctionSize {
  /** With its class, as in `Cart.total`. */
  name: string;
  line: number;
  lines: number;
  complexity: number;
}

/** The functions and classes of a text in a language with a `syntax`, with the size and complexity of each. */
export function measureCode(source: Measurable, options?: JobOptions): Promise<Measures> {
  return runJob(measureJob, source, options);
}
