import { posix } from 'node:path';
import { omit, pick } from 'es-toolkit';
import { type Control, perObject } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import { SEVERITIES } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { textOf } from '../../core/scope.ts';
import { abbreviate, groupBy } from '../../core/strings.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { checkAgainst, loadBylaws } from '../compliance/bylaws.ts';
import { turnedOff, verdictOf } from '../compliance/statements.ts';
import type { Adr } from '../decisions/adr.ts';
import { summarize } from '../decisions/summary.ts';
import { loadProse } from '../prose/sources.ts';
import { withoutNoise } from '../review/habits.ts';
import { checkPractices } from '../review/practices-check.ts';
import { selectFiles } from '../review/project/select.ts';
import { describeRule } from '../rules/describe.ts';
import { globs } from '../rules/globs.ts';
import type { LoadedRule } from '../rules/rule.ts';
import { rulesForPath } from '../rules/selection.ts';
import { describeBriefly, whatIsDecided } from './brief.ts';
import { memoriesFor } from './memories.ts';
import { practicesFor } from './practices.ts';
import { decisionsFor } from './relevance.ts';
import type { Context } from './schema.ts';
import { statementsFor } from './statements.ts';

const MOST_SIBLINGS = 6;
const MOST_STATEMENTS = 30;

function describeDecision(adr: Adr, reason?: string): Context['decisions'][number] {
  const summary = summarize(adr);
  // The answer's own `rules` tell those that quote a sentence, and their patterns and examples would fill it.
  const rules = summary.rules.map((rule) => (rule.source ? pick(rule, ['id']) : omit(rule, ['examples'])));
  return { ...summary, rules, decision: abbreviate(whatIsDecided(adr), 400), reason };
}

type Titled = Pick<Adr, 'id' | 'number' | 'title'>;

const byNumber = perObject((all: readonly Titled[]) => groupBy(all, ({ number }) => number));

/** A number that several series share does not lead to one record. The id does, and mostly spells the title too. */
function titleOf({ id, number, title }: Titled, all: readonly Titled[]): string {
  if (number !== null && byNumber(all).get(number)?.length === 1) return `${number}: ${title}`;
  return /[a-z]{3}[-_][a-z]{3}/.test(id) ? id : `${id}: ${title}`;
}

function describeRules(rules: readonly LoadedRule[]): Context['rules'] {
  const weight = ({ state, definition }: LoadedRule): number =>
    SEVERITIES.indexOf(definition.severity ?? 'important') + (state === 'binding' ? 0 : SEVERITIES.length);
  return rules
    .toSorted((a, b) => weight(a) - weight(b))
    .map(({ definition, state, adr, file, line }) => ({
      // A rule that quotes a sentence is told by that sentence, which is shorter than its patterns.
      ...(definition.source ? pick(definition, ['id', 'severity', 'message']) : omit(definition, ['examples'])),
      requirement: definition.source ? describeBriefly(definition) : abbreviate(describeRule(definition), 1000),
      state,
      adr: adr?.id,
      decision: adr?.uri,
      file,
      line,
    }));
}

/** The code of a file or, if it is new, of a few files like it in its folder. */
async function codeOf(path: string, scope: Scope): Promise<string> {
  if (scope.files.includes(path)) return textOf(scope, path);
  const isSibling = (other: string): boolean =>
    posix.dirname(other) === posix.dirname(path) && posix.extname(other) === posix.extname(path);
  const siblings = [...(await projectFiles(scope)).files].filter(isSibling).slice(0, MOST_SIBLINGS);
  return siblings.map((other) => textOf(scope, other)).join('\n');
}

async function scopeOf(workspace: Workspace, path: string | undefined, control: Control): Promise<Scope> {
  const stats = path === undefined ? undefined : workspace.stat(path);
  if (workspace.isProject && (path === undefined || stats?.isDirectory()))
    return (await selectFiles(workspace, { paths: [path ?? '.'] }, control)).scope;
  const isReviewed = path !== undefined && stats && !pathMatcher(loadConfig(workspace).exclude)(path);
  return { workspace, files: isReviewed ? [path] : [], signal: control.signal, warn: control.warn };
}

interface ContextOptions {
  withViolations?: boolean;
  /** The characters to which the answer will be cut. */
  room?: number;
}

/** What governs a file or a folder, which need not exist, or else the whole project. Nothing retired is given. */
export async function architecturalContext(
  project: Workspace,
  asked: string | undefined,
  control: Control,
  { withViolations = true, room = Infinity }: ContextOptions = {},
): Promise<Context> {
  const workspace = project.asOfNow();
  const path = asked === '.' ? undefined : asked;
  const { adrs, rules: all, problems } = await loadBylaws(workspace, { signal: control.signal, warn: control.warn });
  for (const { file, line, message } of problems.filter(({ state }) => state !== 'off'))
    control.warn?.(`A broken rule was not applied. ${file}:${line}: ${message}`);
  const scope = await scopeOf(workspace, path, control);
  const checked = withViolations ? scope : { ...scope, files: [], isWholeProject: false };
  const active = adrs.filter(({ standing }) => standing !== 'retired');
  const isFile = path !== undefined && !workspace.stat(path)?.isDirectory();

  const governing =
    path === undefined
      ? all.filter(({ state }) => state !== 'off')
      : (isFile ? [path] : scope.files).flatMap((file) => rulesForPath(all, file));
  const rules = [...new Set(governing)];
  const decisions =
    path === undefined
      ? active
          .toSorted((a, b) => Number(a.standing === 'proposed') - Number(b.standing === 'proposed'))
          .map((adr) => describeDecision(adr))
      : (await decisionsFor(path, adrs, rules, isFile ? scope : { ...scope, files: [] })).map(({ adr, reason }) =>
          describeDecision(adr, reason),
        );
  const builtIn = isFile ? await checkPractices(checked) : undefined;
  const { findings } = await checkAgainst(rules, checked, builtIn);
  const code = isFile ? await codeOf(path, scope) : '';
  const subject = path === undefined ? undefined : { path, words: new Set(code.match(/[\w-]+/g)) };
  const given = new Set(decisions.map((decision) => decision.path));
  const isInScope = (list: string[]): boolean => path === undefined || [path, ...scope.files].some(globs(list));
  const sources = (await loadProse(workspace, adrs, control, isInScope)).filter(
    ({ adr }) => !adr || given.has(adr.path),
  );
  const faults = new Map(
    withViolations ? turnedOff(workspace) : all.map(({ definition }) => [definition.id, 'The code was not checked.']),
  );
  const statements = statementsFor(sources, all, (own) => verdictOf(own, findings, faults), subject);
  const shown = withoutNoise(findings, workspace);
  const context: Context = {
    decisions,
    otherDecisions: active.length - decisions.length,
    otherBindingDecisions: active.flatMap((adr) =>
      adr.standing === 'binding' && !given.has(adr.path) ? titleOf(adr, adrs) : [],
    ),
    statements: statements.slice(0, MOST_STATEMENTS),
    otherStatements: Math.max(statements.length - MOST_STATEMENTS, 0),
    rules: describeRules(rules),
    practices: await practicesFor(scope, subject, code, shown),
    memories: await memoriesFor(workspace, { path, decisions }, control),
    violations: shown.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
  };
  // Only the first decision is sure to outlast a cut, and the next ones matter more than those about other files.
  const atRisk = JSON.stringify(context).length > room ? decisions.slice(1) : [];
  context.otherBindingDecisions.unshift(
    ...atRisk.filter(({ standing }) => standing === 'binding').map((decision) => titleOf(decision, adrs)),
  );
  return context;
}
