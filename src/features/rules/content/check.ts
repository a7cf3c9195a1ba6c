import { mapConcurrently } from '../../../core/async.ts';
import { BylawError, invalidFile } from '../../../core/errors.ts';
import { BATCHED_CONCURRENCY } from '../../../core/jobs/batch.ts';
import { readInScope, skip, unsavedFile } from '../../../core/scope.ts';
import { isBinaryFileError } from '../../../core/workspace/encoding.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { factsOf } from '../../../languages/facts/reader.ts';
import type { Run } from '../kind.ts';
import type { LoadedRule } from '../rule.ts';
import { kindOf } from '../schema.ts';
import { matchesFact } from './jobs.ts';

type Searches = ReadonlyMap<LoadedRule, Run>;

export function readsOf({ definition }: LoadedRule): string | undefined {
  const { kind, value } = kindOf(definition);
  return kind.reads?.(value, definition);
}

export function rulesByFile(searches: Searches, ruleFiles: ReadonlySet<string>): Map<string, LoadedRule[]> {
  const byFile = new Map<string, LoadedRule[]>();
  for (const [rule, { files, scope }] of searches) {
    // A record has to spell out the text that it forbids.
    const paths = files.filter((path) => !ruleFiles.has(path) || !rule.definition['forbid-text']);
    for (const path of scope.inShard ? paths.filter(scope.inShard) : paths)
      byFile.set(path, [...(byFile.get(path) ?? []), rule]);
  }
  return byFile;
}

/** A file's text, or nothing if it is binary or cannot be read. Only the second is worth a mention. */
function textOf(path: string, rules: LoadedRule[], run: Run): TextFile | undefined {
  if (rules.every((rule) => readsOf(rule) === 'name')) return undefined;
  try {
    return readInScope(run.scope, path);
  } catch (error) {
    if (!isBinaryFileError(error) || rules.some((rule) => readsOf(rule) === 'tree')) run.skip(skip(path, error));
    return undefined;
  }
}

async function checkFile(path: string, all: LoadedRule[], searches: Searches, run: Run): Promise<void> {
  const file = textOf(path, all, run);
  const rules = file ? all : all.filter((rule) => readsOf(rule) === 'name');
  if (rules.length === 0) return;

  try {
    const definitions = rules.map(({ definition }) => definition);
    const { breaches, syntaxErrorLine } = await factsOf(run.scope).get(
      matchesFact,
      file ?? unsavedFile(path, ''),
      definitions,
    );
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
export async function searchFiles(searches: Searches, byFile: ReadonlyMap<string, LoadedRule[]>): Promise<void> {
  // Any rule's run will do for what is about a file, and not about a rule.
  const [run] = searches.values();
  if (!run) return;
  const check = ([path, own]: [string, LoadedRule[]]): Promise<void> => checkFile(path, own, searches, run);
  try {
    await mapConcurrently([...byFile], check, { signal: run.scope.signal }, BATCHED_CONCURRENCY);
  } catch (error) {
    const guilty =
      error instanceof BylawError &&
      [...searches.keys()].find(({ definition }) => definition.id === error.details.runaway);
    throw guilty ? invalidFile(guilty.file, guilty.line, error.message, error.suggestions) : error;
  }
}
