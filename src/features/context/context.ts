import type { Control } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import { type Finding, SEVERITIES } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { abbreviate } from '../../core/strings.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { languageOfFile } from '../../languages/index.ts';
import { checkAgainst, loadBylaws } from '../compliance/bylaws.ts';
import type { Adr } from '../decisions/adr.ts';
import { summarize } from '../decisions/summary.ts';
import { practiceUri } from '../practices/built-in.ts';
import { loadGuide } from '../practices/guide.ts';
import { topicId } from '../practices/topic.ts';
import { sentencesIn } from '../prose/sentences.ts';
import { checkPractices } from '../review/practices-check.ts';
import { selectFiles } from '../review/project/select.ts';
import { describeRule } from '../rules/describe.ts';
import type { LoadedRule } from '../rules/rule.ts';
import { rulesForPath } from '../rules/selection.ts';
import { memoriesFor } from './memories.ts';
import { decisionsFor } from './relevance.ts';
import type { Context } from './schema.ts';

const MOST_PRACTICES = 8;

function describeDecision(adr: Adr, reason?: string): Context['decisions'][number] {
  const blocks = adr.sections.filter(({ role }) => role === 'decision').flatMap((section) => section.blocks);
  const decision = sentencesIn(blocks.slice(0, 4))
    .map(({ text }) => text)
    .join(' ');
  return { ...summarize(adr), decision: abbreviate(decision, 400), reason };
}

function describeRules(rules: readonly LoadedRule[]): Context['rules'] {
  const weight = ({ state, definition }: LoadedRule): number =>
    SEVERITIES.indexOf(definition.severity ?? 'important') + (state === 'binding' ? 0 : SEVERITIES.length);
  return rules
    .toSorted((a, b) => weight(a) - weight(b))
    .map(({ definition, state, adr, file, line }) => ({
      ...definition,
      requirement: describeRule(definition),
      state,
      adr: adr?.id,
      decision: adr?.uri,
      file,
      line,
    }));
}

/** The practices that the file's findings cite, then the team's own for its language, then its framework's. */
async function practicesFor(
  scope: Scope,
  path: string | undefined,
  findings: readonly Finding[],
  framework?: string,
): Promise<Context['practices']> {
  const guide = await loadGuide(scope.workspace, scope);
  const language = path === undefined ? undefined : languageOfFile(path);
  const cited = new Set(findings.map(({ practice }) => practice));
  const forFramework =
    framework && framework !== 'general' ? guide.categoriesNamed(framework).flatMap(({ topics }) => topics) : [];
  const topics = new Set([
    ...(cited.size > 0 ? guide.topics.filter((topic) => cited.has(practiceUri(topicId(topic)))) : []),
    ...guide.topics.filter(
      (topic) => topic.file?.startsWith('.bylaw/') && (path === undefined || topic.language === language),
    ),
    ...forFramework,
  ]);
  return [...topics].slice(0, MOST_PRACTICES).map((topic) => ({
    uri: practiceUri(topicId(topic)),
    title: topic.title,
    description: abbreviate(topic.description.replace(/\s+/g, ' '), 200),
  }));
}

async function scopeOf(workspace: Workspace, path: string | undefined, control: Control): Promise<Scope> {
  const stats = path === undefined ? undefined : workspace.stat(path);
  if (workspace.isProject && (path === undefined || stats?.isDirectory()))
    return (await selectFiles(workspace, { paths: [path ?? '.'] }, control)).scope;
  const isReviewed = path !== undefined && stats && !pathMatcher(loadConfig(workspace).exclude)(path);
  return { workspace, files: isReviewed ? [path] : [], signal: control.signal, warn: control.warn };
}

/** What governs a file or a folder, which need not exist, or else the whole project. Nothing retired is given. */
export async function architecturalContext(
  workspace: Workspace,
  given: string | undefined,
  control: Control,
  withViolations = true,
): Promise<Context> {
  const path = given === '.' ? undefined : given;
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
  return {
    decisions,
    otherDecisions: active.length - decisions.length,
    rules: describeRules(rules),
    practices: await practicesFor(scope, path, findings, builtIn?.reports.get(path ?? '')?.context),
    memories: await memoriesFor(workspace, { path, decisions }, control),
    violations: findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
  };
}
