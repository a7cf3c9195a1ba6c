import type { ErrorReport } from '../errors.ts';

/** Work that runs in an analyser process. Its input and output cross as JSON. `src/analyser.ts` lists the handlers. */
export interface Job<Input, Output> {
  readonly name: string;
  /** Never set: it ties the two types to the name. */
  readonly signature?: (input: Input) => Output;
}

export type JobHandler<Input, Output> = (input: Input) => Output | Promise<Output>;

export interface JobRequest {
  job: string;
  input: unknown;
}

export type JobReply =
  | { output: unknown; residentBytes: number }
  /** The handler refused its input, and the process is sound. */
  | { refusal: ErrorReport }
  /** The handler threw, which can leave a wasm instance corrupt, so the process must be replaced. */
  | { crash: string };
