import { reportError } from '../../core/errors.ts';
import type { Severity } from '../../core/finding.ts';
import { printable } from '../../core/strings.ts';
import { explainFileError } from '../../core/workspace/file-errors.ts';
import type { RootOptions } from '../../core/workspace/root.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { paragraphs } from '../clients/replies.ts';
import type { Adapter, Verdict } from '../event.ts';
import type { Session } from '../session/session.ts';

/** What every judge is given besides its event. */
export interface Case {
  /** The project around the agent's working folder. */
  workspace: Workspace;
  /** Where the hook runs. */
  hookFolder: string;
  access: RootOptions;
  failOn: Severity;
  client: Omit<Adapter, 'reply'>;
  sessionIn(workspace: Workspace): Session;
}

export function joinVerdicts(verdicts: readonly Verdict[]): Verdict {
  const all = (key: keyof Verdict): string | undefined => paragraphs(...new Set(verdicts.map((each) => each[key])));
  return { objection: all('objection'), question: all('question'), context: all('context'), notice: all('notice') };
}

export function describeError(error: unknown): string {
  const { message, suggestions } = reportError(explainFileError(error, 'A file of this step'));
  return [`error: ${message}`, ...suggestions].map(printable).join('\n  ');
}

/** If Bylaw itself fails, the person is told and the agent goes on. */
export function failure(error: unknown): Verdict {
  return { notice: `${describeError(error)}\n  Bylaw did not check this step, and the agent goes on.` };
}

/** Masks a verdict as a tool's result would be. */
export async function masked(workspace: Workspace, verdict: Verdict): Promise<Verdict> {
  if (!Object.values(verdict).some(Boolean)) return verdict;
  return (await import('../../catalog/pipeline/mask.ts')).maskerFor([workspace], {})(verdict);
}

/** A judge's verdict or its failure, either of which may quote the project. */
export async function judging(workspace: Workspace, verdict: Promise<Verdict>): Promise<Verdict> {
  return masked(workspace, await verdict.catch(failure));
}
