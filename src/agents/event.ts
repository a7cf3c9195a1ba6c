import type { Severity } from '../core/finding.ts';
import type { RootOptions } from '../core/workspace/root.ts';

/** One call of a client's hook. It is plain data, so that another process can answer it. */
export interface GuardRequest {
  /** Default: Claude Code, or a client that runs Claude Code's hooks. */
  client?: string;
  /** What the client wrote to stdin. */
  input: string;
  /** The hook's working folder, absolute. */
  folder: string;
  failOn?: Severity;
  access?: RootOptions;
}

/** The answer, in the client's protocol. */
export interface Reply {
  stdout: string;
  stderr: string;
  exitCode: 0 | 1 | 2;
}
