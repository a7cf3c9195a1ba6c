import { eitherSignal, mapConcurrently } from '../../../core/async.ts';
import { BylawError, invalidFile } from '../../../core/errors.ts';
import { BATCHED_CONCURRENCY, batched } from '../../../core/jobs/batch.ts';
import { readInScope, skip } from '../../../core/scope.ts';
import { sha256 } from '../../../core/strings.ts';
import { toLf } from '../../../core/syntax/lines.ts';
import { isBinaryFileError } from '../../../core/workspace/encoding.ts';
import { defineFileCache } from '../../../core/workspace/file-cache.ts';
import { type ContentFile, type ContentResult, matchContentJob } from '../content/jobs.ts';
import type { Evaluation } from '../evaluation.ts';
import type { LoadedRule } from '../rule.ts';

type Match = (file: ContentFile) => Promise<ContentResult>;

const contentCache = defineFileCache<ContentResult>('rule-matches');

function rulesByFile(rules: LoadedRule[], evaluation: Evaluation): Map<string, LoadedRule[]> {
  const byFile = new Map<string, LoadedRule[]>();
  for (const rule of rules) {
    // A record has to spell out the text that it forbids.
    const paths = evaluation
      .filesOf(rule)
      .filter((path) => !evaluation.ruleFiles.has(path) || !rule.definition['forbid-text']);
    for (const path of paths) if (!byFile.get(path)?.push(rule)) byFile.set(path, [rule]);
  }
  return byFile;
}

/** A file's text, or nothing if it is binary or cannot be read. Only the second is worth a mention. */
function textOf(path: string, rules: LoadedRule[], evaluation: Evaluation): { text: string; hash: string } | undefined {
  if (rules.every(({ definition }) => definition['file-names'])) return undefined;
  try {
    return readInScope(evaluation.scope, path);
  } catch (error) {
    const isBinary = isBinaryFileError(error);
    if (!isBinary || rules.some(({ definition }) => definition.language)) evaluation.skip(skip(path, error));
    return undefined;
  }
}

async function checkFile(path: string, all: LoadedRule[], match: Match, evaluation: Evaluation): Promise<void> {
  const { noCache, unsaved, workspace } = evaluation.scope;
  const file = textOf(path, all, evaluation);
  const rules = file ? all : all.filter(({ definition }) => definition['file-names']);
  if (rules.length === 0) return;

  const definitions = rules.map(({ definition }) => definition);
  const compute = (): Promise<ContentResult> => match({ path, text: toLf(file?.text ?? ''), rules: definitions });
  const key = `${file?.hash} ${sha256(JSON.stringify(definitions))}`;
  try {
    const { breaches, syntaxErrorLine } = await (noCache || unsaved?.has(path)
      ? compute()
      : contentCache(workspace.root).get(path, key, compute));
    evaluation.examined.add(path);
    if (syntaxErrorLine)
      evaluation.skip({
        file: path,
        reason: `Line ${syntaxErrorLine} does not parse, so patterns may miss code there.`,
      });
    for (const [index, rule] of rules.entries()) {
      for (const breach of breaches[index] ?? []) evaluation.report(rule, { ...breach, file: path });
    }
  } catch (error) {
    if (error instanceof BylawError && 'runaway' in error.details) throw error;
    evaluation.skip(skip(path, error, true));
  }
}

/** The rules that run a team's patterns and regular expressions, which happens in analysers. */
export async function checkContentRules(rules: LoadedRule[], evaluation: Evaluation): Promise<void> {
  const { scope, project } = evaluation;
  const byFile = [...rulesByFile(rules, evaluation)].filter(([path]) => scope.inShard?.(path) ?? true);
  if (byFile.length === 0) return;
  const abandon = new AbortController();
  const signal = eitherSignal(abandon.signal, scope.signal);
  const match = batched(matchContentJob, { signal, urgent: scope.files.length === 1 });
  try {
    await mapConcurrently(
      byFile,
      ([path, own]) => checkFile(path, own, match, evaluation),
      { signal },
      BATCHED_CONCURRENCY,
    );
  } catch (error) {
    // An expression that ran away on one file would do so on the rest.
    abandon.abort();
    const guilty =
      error instanceof BylawError && rules.find(({ definition }) => definition.id === error.details.runaway);
    throw guilty ? invalidFile(guilty.file, guilty.line, error.message, error.suggestions) : error;
  }
  if (!scope.noCache) await contentCache(scope.workspace.root).save(project.files);
}
