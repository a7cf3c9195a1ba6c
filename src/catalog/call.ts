import type { Control } from '../core/async.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import type { Catalog } from './catalog.ts';

/** What a call may do beyond reading. */
export type Effect = 'write' | 'execute' | 'network';

export interface Permissions extends Readonly<Record<Effect, boolean>> {
  /** What limits writing, other than `--read-only`. A `replica` may write to its database, but not to its own checkout. */
  readonly restriction?: 'read-token' | 'replica';
}

export const IMPACTS = ['low', 'medium', 'high', 'critical'] as const;

/** What the person is asked to allow. */
export interface Proposal {
  action: string;
  /** Exactly what would happen: the command, the query or the commits. */
  details: string;
  impact?: (typeof IMPACTS)[number];
}

export interface Confirmation {
  confirmed: boolean;
  reason: string;
}

/** What a door knows of a request before the pipeline takes it. */
export interface Request extends Pick<Control, 'signal' | 'progress'> {
  catalog: Catalog;
  workspace: Workspace;
  permissions: Permissions;
  /** The most characters of JSON that a result may take. */
  budget: number;
  /** Set by `use_tool`, which refuses whatever would write or execute. */
  readsOnly?: boolean;
  /** Puts a yes-or-no question to the person. A door that cannot reach one leaves it out. */
  ask?(question: string): Promise<Confirmation>;
}

/** What a handler gets. It is a `Control`, so it can be passed to any feature that reports progress or warnings. */
export interface Call extends Request {
  /** Adds a line to the result's `warnings`. */
  warn(message: string): void;
  /** Asks the person, never the agent, and waits. Act on what was shown: files can change in the meantime. */
  confirm(proposal: Proposal): Promise<Confirmation>;
  /** Runs another tool through the whole pipeline, with this call's permissions. */
  callTool(name: string, args: unknown, options?: { readsOnly: boolean }): Promise<Record<string, unknown>>;
}
