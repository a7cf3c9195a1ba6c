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
  /** The event is a sample, so nothing is remembered of it. */
  isSample?: boolean;
}

/** The answer, in the client's protocol. */
export interface Reply {
  stdout: string;
  stderr: string;
  exitCode: 0 | 1 | 2;
}

/** An agent's change to one file. */
export interface FileEdit {
  /** Absolute. */
  file: string;
  /** Where the file lies before it is moved. */
  from?: string;
  /** The text that it will have, or null if it is deleted. Nothing if that cannot be worked out. */
  after(before: string): string | null | undefined;
  /** The text that it had. Nothing if the event does not tell. */
  before(after: string): string | undefined;
}

/** What an agent is doing, whichever client it runs in. */
export type Action =
  | { kind: 'start'; source: string }
  | { kind: 'command'; line: string; cwd: string }
  | { kind: 'write' | 'written'; edits: FileEdit[] }
  | { kind: 'stop'; isRepeat: boolean }
  | { kind: 'other' };

export type GuardEvent = Action & {
  /** The agent's working folder, absolute. */
  folder: string;
  session: string;
};

/** What the guard has to say. With nothing in it, the agent goes on and nobody is told. */
export interface Verdict {
  /** For the agent: why it may not act or stop, or what is wrong with an edit that is saved. */
  objection?: string;
  /** For the person: why the action needs their yes. */
  question?: string;
  /** For the agent, which goes on. */
  context?: string;
  /** For the person: what Bylaw could not do, or let pass. */
  notice?: string;
}

/** A client's way of hearing a verdict. */
export interface Adapter {
  /** Whether it can put a `question` to the person. */
  canAsk: boolean;
  /** The event of an edit on which the agent can be given `context`. */
  briefsOn: 'write' | 'written';
  reply(verdict: Verdict, kind: Action['kind']): Reply;
}
