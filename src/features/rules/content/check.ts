import { eitherSignal, mapConcurrently } from '../../../core/async.ts';
import { BylawError, invalidFile } from '../../../core/errors.ts';
import { BATCHED_CONCURRENCY, batched } from '../../../core/jobs/batch.ts';
import { readInScope, skip } from '../../../core/scope.ts';
import { sha256 } from '../../../core/strings.ts';
import { toLf } from '../../../core/syntax/lines.ts';
import { isBinaryFileError } from '../../../core/workspace/encoding.ts';
import { defineFileCache } from '../../../core/workspace/file-cache.ts';
import type { Run } from '../kind.ts';
import type { LoadedRule } from '../rule.ts';
import { kindOf } from '../schema.ts';
import { type ContentFile, type ContentResult, matchContentJob } from './jobs.ts';

type Match = (file: ContentFile) => Promise<ContentResult>;

const contentCache = defineFileCache<ContentResult>('rule-matches');

type Searches = ReadonlyMap<LoadedRule, Run>;

function readsOf({ definition }: LoadedRule): string | undefined {
  const { kind, value } = kindOf(definition);
  return kind.reads?.(value);
}

function rulesByFile(searches: Searches, ruleFiles: ReadonlySet<string>): Map<string, LoadedRule[]> {
  const byFile = new Map<string, LoadedRule[]>();
  for (const [rule, { files }] of searches) {
    // A record has to spell out the text that it forbids.
    const paths = files.filter((path) => !ruleFiles.has(path) || !rule.definition['forbid-text']);
    for (const path of paths) byFile.set(path, [...(byFile.get(path) ?? []), rule]);
  }
  return byFile;
}

/** A file's text, or nothing if it is binary or cannot be read. Only the second is worth a mention. */
function textOf(path: string, rules: LoadedRule[], run: Run): { text: string; hash: string } | undefined {
  if (rules.every((rule) => readsOf(rule) === 'name')) return undefined;
  try {
    return readInScope(run.scope, path);
  } catch (error) {
    if (!isBinaryFileError(error) || rules.some((rule) => readsOf(rule) === 'tree')) run.skip(skip(path, error));
    return undefined;
  }
}

async function checkFile(path: string, all: LoadedRule[], match: Match, searches: Searches, run: Run): Promise<void> {
  const { noCache, unsaved, workspace } = run.scope;
  const file = textOf(path, all, run);
  const rules = file ? all : all.filter((rule) => readsOf(rule) === 'name');
  if (rules.length === 0) return;

  const definitions = rules.map(({ definition }) => definition);
  const compute = (): Promise<ContentResult> => match({ path, text: toLf(file?.text ?? ''), rules: definitions });
  const key = `${file?.hash} ${sha256(JSON.stringify(definitions))}`;
  try {
    const { breaches, syntaxErrorLine } = await (noCache || unsaved?.has(path)
      ? compute()
      : contentCache(workspace.root).get(path, key, compute));
    run.examined([path]);
    if (syntaxErrorLine)
      run.skip({
        file: path,
        reason: `Line ${syntaxErrorLine} does not parse, so patterns may miss code there.`,
      });
    for (const [index, rule] of rules.entries()) {
      for (const breach of breaches[index] ?? []) searches.get(rule)?.report({ ...breach, file: path });
    }
  } catch (error) {
    if (error instanceof BylawError && 'runaway' in error.details) throw error;
    run.skip(skip(path, error, true));
  }
}

/** The rules that run a team's patterns and regular expressions, which happens in analysers. */
export async function searchFiles(searches: Searches, ruleFiles: ReadonlySet<string>): Promise<void> {
  // Any rule's run will do for what is about a file, and not about a rule.
  const [run] = searches.values();
  if (!run) return;
  const { scope, project } = run;
  const byFile = [...rulesByFile(searches, ruleFiles)].filter(([path]) => scope.inShard?.(path) ?? true);
  if (byFile.length === 0) return;
  const abandon = new AbortController();
  const signal = eitherSignal(abandon.signal, scope.signal);
  const match = batched(matchContentJob, { signal, urgent: scope.files.length === 1 });
  try {
    await mapConcurrently(
      byFile,
      ([path, own]) => checkFile(path, own, match, searches, run),
      { signal },
      BATCHED_CONCURRENCY,
    );
  } catch (error) {
    // An expression that ran away on one file would do so on the rest.
    abandon.abort();
    const guilty =
      error instanceof BylawError &&
      [...searches.keys()].find(({ definition }) => definition.id === error.details.runaway);
    throw guilty ? invalidFile(guilty.file, guilty.line, error.message, error.suggestions) : error;
  }
  if (!scope.noCache) await contentCache(scope.workspace.root).save(project.files);
}
