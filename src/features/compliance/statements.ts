import { type Control, lazy, yieldIfBusy } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import type { Finding } from '../../core/finding.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isStatement } from '../prose/demands.ts';
import type { Sentence } from '../prose/sentences.ts';
import { loadProse, type ProseSource, statementId } from '../prose/sources.ts';
import { withExamplesTried } from '../rules/examples.ts';
import { essenceOf } from '../rules/quotes.ts';
import type { LoadedRule } from '../rules/rule.ts';
import { checkAgainst, isStale, loadBylaws, wholeProject } from './bylaws.ts';
import { goneFrom } from './gone.ts';
import { idOfProblem, judgeRules } from './judge-rules.ts';
import type { Statement } from './statement.ts';

/** What ties a rule to a sentence. An invalid rule may have this much. */
type Citing = Pick<LoadedRule, 'file' | 'line' | 'state'> & {
  definition: Pick<LoadedRule['definition'], 'source' | 'message'>;
};

/** A quote shorter than this could be part of any sentence. */
const SHORTEST_QUOTE = 8;

function isQuoteOf(quote: string, sentence: Sentence): boolean {
  const own = essenceOf(sentence.text);
  const [shorter = '', longer = ''] = [quote, own].sort((a, b) => a.length - b.length);
  return shorter !== '' && (shorter === longer || (shorter.length >= SHORTEST_QUOTE && longer.includes(shorter)));
}

/** The sentences of a file that a rule with a `source` quotes. */
function quotedBy(quote: string, sentences: readonly Sentence[]): Sentence[] {
  const exact = sentences.filter(({ text }) => essenceOf(text) === quote);
  return exact.length > 0 ? exact : sentences.filter((sentence) => isQuoteOf(quote, sentence));
}

/** The sentence of its own file that a rule has as its message, or else the statement straight above its block. */
function explainedBy({ definition, line }: Citing, sentences: readonly Sentence[]): Sentence[] {
  const message = essenceOf(definition.message ?? '');
  const same = sentences.filter(({ text }) => message !== '' && essenceOf(text) === message);
  const last = sentences.findLast((sentence) => sentence.line < line && sentence.paragraph);
  const isAbove = last?.codeLine !== undefined && last.codeLine <= line;
  return same.length > 0 || !isAbove ? same : (last.paragraph ?? []).filter(isStatement).slice(-1);
}

/** The rules that enforce each sentence. */
export function rulesOfSentences<Rule extends Citing>(
  sources: readonly ProseSource[],
  rules: readonly Rule[],
): Map<Sentence, Rule[]> {
  const byPath = new Map(sources.map(({ path, sentences }) => [path, sentences]));
  const byText = lazy(() =>
    groupBy(
      sources.flatMap(({ sentences }) => sentences),
      ({ text }) => essenceOf(text),
    ),
  );
  const sentencesOf = (rule: Citing): Sentence[] => {
    const { source } = rule.definition;
    if (!source) return explainedBy(rule, byPath.get(rule.file) ?? []);
    const quoted = quotedBy(essenceOf(source.quote), byPath.get(source.path) ?? []);
    // The rule may cite a copy, whose sentences count where they first stand.
    return quoted.length > 0 ? quoted : (byText().get(essenceOf(source.quote)) ?? []);
  };
  const pairs = rules
    .filter(({ state }) => state !== 'off')
    .flatMap((rule) => sentencesOf(rule).map((sentence) => ({ sentence, rule })));
  return new Map(
    [...groupBy(pairs, ({ sentence }) => sentence)].map(([sentence, own]) => [sentence, own.map(({ rule }) => rule)]),
  );
}

export type Verdict = Pick<Statement, 'state' | 'reason'>;

/** `findings` are those of the project, or of one file. A rule that cannot speak does not count as keeping silent. */
export function verdictOf(
  rules: readonly LoadedRule[],
  findings: readonly Finding[],
  faults: ReadonlyMap<string, string> = new Map(),
): Verdict {
  const ids = rules.map(({ definition }) => definition.id);
  const own = findings.filter(({ rule }) => ids.includes(rule));
  const [first, ...others] = own.filter((finding) => !isStale(finding));
  if (first)
    return {
      state: 'broken',
      reason: `${plural(others.length + 1, 'violation')}, such as ${first.file}:${first.line}.`,
    };
  const reason = own[0]?.issue ?? ids.map((id) => faults.get(id)).find(Boolean);
  if (reason) return { state: 'unchecked', reason };
  return { state: rules.length > 0 ? 'kept' : 'unchecked' };
}

/** The rules that the config turns off, each with that as its fault. */
export function turnedOff(workspace: Workspace): [id: string, fault: string][] {
  return Object.entries(loadConfig(workspace).rules)
    .filter(([, level]) => level === 'off')
    .map(([id]) => [id, `The config turns ${id} off.`]);
}

export function toStatement(
  { path, scope }: ProseSource,
  sentence: Sentence,
  rules: readonly LoadedRule[],
  verdict: Verdict,
): Statement {
  const { line, text, meaning, leadIn } = sentence;
  return {
    ...{ id: statementId(path, sentence), path, line, text, scope: scope.length > 0 ? scope : ['**'] },
    ...{ ...verdict, rules: rules.map(({ definition }) => definition.id) },
    ...(meaning && leadIn && { leadIn }),
  };
}

export interface Coverage {
  statements: Statement[];
  counts: Record<Statement['state'] | 'total' | 'gone', number>;
}

/** Each thing that the instruction files and the records demand, and whether a rule holds the code to it. */
export async function reviewStatements(workspace: Workspace, control: Control): Promise<Coverage> {
  const bylaws = await loadBylaws(workspace, control);
  const sources = await loadProse(workspace, bylaws.adrs, control);
  const linked = rulesOfSentences(sources, bylaws.rules);
  const { rules, problems } = await withExamplesTried(
    { rules: [...new Set([...linked.values()].flat())], problems: [] },
    workspace,
    control,
  );
  for (const { file, line, message } of bylaws.problems.filter(({ state }) => state !== 'off'))
    control.warn?.(`A broken rule was not applied. ${file}:${line}: ${message}`);
  const scope = rules.length > 0 ? await wholeProject(workspace, control) : { workspace, files: [] };
  const { findings, skipped } = await checkAgainst(rules, scope);
  const silent = judgeRules({ rules, problems: [] }, scope, { findings, skipped }).filter(
    ({ verdict }) => verdict === 'off' || verdict === 'unchecked',
  );
  const faults = new Map([
    ...problems.map((problem) => [idOfProblem(problem), `Its ${problem.message}`] as const),
    ...silent.map(({ id, reason }) => [id, reason] as const),
  ]);
  const missing = goneFrom(workspace, await projectFiles({ workspace, signal: control.signal }));
  const statements: Statement[] = [];
  for (const source of sources) {
    await yieldIfBusy(control.signal);
    for (const sentence of source.sentences.filter((each) => linked.has(each) || isStatement(each))) {
      const own = linked.get(sentence) ?? [];
      const gone = missing(sentence, source);
      statements.push({
        ...toStatement(source, sentence, own, verdictOf(own, findings, faults)),
        ...(gone.length > 0 && { gone }),
      });
    }
  }
  const count = (state: Statement['state']): number => statements.filter((each) => each.state === state).length;
  const gone = statements.filter((each) => each.gone).length;
  return {
    statements,
    counts: {
      total: statements.length,
      kept: count('kept'),
      broken: count('broken'),
      unchecked: count('unchecked'),
      gone,
    },
  };
}
