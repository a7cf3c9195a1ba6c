import type { Task } from '../core/async.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import type { Catalog } from './catalog.ts';

/** What a call may do beyond reading. */
export type Effect = 'write' | 'execute' | 'network';
export type Permissions = Readonly<Record<Effect, boolean>>;

/** What a door knows of a request before the pipeline takes it. */
export interface Request extends Pick<Task, 'signal' | 'progress'> {
  catalog: Catalog;
  workspace: Workspace;
  permissions: Permissions;
  /** The most characters of JSON that a result may take. */
  budget: number;
  /** Set by `use_tool`, which refuses whatever would write or execute. */
  readsOnly?: boolean;
}

/** What a handler gets. It is a `Task`, so it can be passed to any feature that reports progress or warnings. */
export interface Call extends Request {
  /** Adds a line to the result's `warnings`. */
  warn(message: string): void;
  /** Runs another tool through the whole pipeline, with this call's permissions. */
  callTool(name: string, args: unknown, options?: { readsOnly: boolean }): Promise<Record<string, unknown>>;
}
