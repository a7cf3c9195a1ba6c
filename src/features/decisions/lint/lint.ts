import { type Control, yieldIfBusy } from '../../../core/async.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Decisions } from '../adr.ts';
import { EMPTY, INDEX } from '../classify.ts';
import { parseAdr } from '../parse.ts';
import { indexProblems } from './indexes.ts';
import { deadLinks } from './links.ts';
import { type Problem, problem } from './problem.ts';
import { recordProblems } from './record.ts';
import { duplicateNumbers, supersessionProblems } from './relations.ts';

/** What is wrong with the records as documents. Their rules are judged where rules are loaded. */
export async function lintDecisions(
  workspace: Workspace,
  { adrs, skipped }: Decisions,
  control: Control = {},
): Promise<Problem[]> {
  const problems = [duplicateNumbers(adrs), supersessionProblems(adrs)];
  for (const adr of adrs) {
    await yieldIfBusy(control.signal);
    problems.push(recordProblems(adr), deadLinks(workspace, adr));
  }
  for (const { path, reason, failed } of skipped) {
    if (failed || reason === EMPTY)
      problems.push([problem('malformed', path, 1, `The file could not be read as a record. ${reason}`)]);
    if (reason !== INDEX) continue;
    const index = await parseAdr(workspace.read(path));
    problems.push(indexProblems(index, adrs), deadLinks(workspace, index));
  }
  return problems.flat();
}
