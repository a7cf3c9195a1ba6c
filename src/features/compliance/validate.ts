import type { Finding } from '../../core/finding.ts';
import { compareText } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { lintDecisions } from '../decisions/lint/lint.ts';
import { minor, type Problem, problem } from '../decisions/lint/problem.ts';
import type { LoadOptions } from '../decisions/load.ts';
import { type Bylaws, checkAgainst, isStale, wholeProject } from './bylaws.ts';

export interface Validation {
  /** No record has a problem, and no code a violation, that is more than nice to have. */
  valid: boolean;
  problems: Problem[];
  violations: Finding[];
  /** How many records were checked. */
  records: number;
}

/** Checks the records, or the one at `only`, and the code against their rules. */
export async function validateDecisions(
  workspace: Workspace,
  bylaws: Bylaws,
  options: LoadOptions,
  only?: string,
): Promise<Validation> {
  const isAsked = (path: string): boolean => only === undefined || path === only;
  const rules = bylaws.rules.filter(({ file }) => isAsked(file));
  const { findings } = await checkAgainst(
    rules,
    rules.length > 0 ? await wholeProject(workspace, options) : { workspace, files: [] },
  );
  const broken = bylaws.problems.map(({ file, line, message, suggestion, state }) => {
    const found = problem('broken-rule', file, line, `Broken rule: ${message} ${suggestion}`);
    return state === 'off' ? minor(found) : found;
  });
  const stale = findings
    .filter(isStale)
    .map(({ file = '', line, rule, issue, recommendation }) =>
      problem('stale-rule', file, line, `${rule}: ${issue} ${recommendation}`),
    );
  const others = bylaws.skipped
    .filter(({ path, failed }) => path === only && !failed)
    .map(({ path, reason }) =>
      problem('not-a-record', path, 1, `The file is not read as a decision record. ${reason}`),
    );
  if (bylaws.adrs.length === 0 && only === undefined) options.warn?.('The project has no decision records.');
  const problems = [...others, ...(await lintDecisions(workspace, bylaws, options)), ...broken, ...stale]
    .filter(({ path }) => isAsked(path))
    .sort((a, b) => compareText(a.path, b.path) || a.line - b.line);
  const violations = findings.filter((finding) => !isStale(finding));
  return {
    valid: [...problems, ...violations].every(({ severity }) => severity === 'nice-to-have'),
    problems,
    violations,
    records: bylaws.adrs.filter(({ path }) => isAsked(path)).length,
  };
}
