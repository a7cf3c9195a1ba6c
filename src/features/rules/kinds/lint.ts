import { mapConcurrently } from '../../../core/async.ts';
import { BATCHED_CONCURRENCY } from '../../../core/jobs/batch.ts';
import { readInScope, skip } from '../../../core/scope.ts';
import { factsOf, sourceOf } from '../../../languages/facts/reader.ts';
import { importLanguageOf, LANGUAGES, type Language, languagesWith } from '../../../languages/index.ts';
import { optionalLanguageFault } from '../faults.ts';
import { asList } from '../globs.ts';
import { type Kind, type Run, type Texts, texts } from '../kind.ts';
import { joined } from '../wording.ts';

function namesFor(language: Language | undefined, names: Texts): string[] {
  return asList(names).filter((name) => language && LANGUAGES[language].linter?.names.test(name));
}

async function lintFile(path: string, value: Texts, run: Run<Texts>): Promise<void> {
  const language = importLanguageOf(path);
  const linter = language && (await LANGUAGES[language].linter?.load());
  if (!linter) return;
  try {
    // Every lint rule asks for the checks of all, so that the linter runs once.
    const all = [...new Set(namesFor(language, run.valuesOfKind.flat()))].sort();
    const file = readInScope(run.scope, path);
    const { hits, syntaxErrorLine } = await linter.lint(factsOf(run.scope), file, sourceOf(run.scope, file), all);
    run.examined([path]);
    if (syntaxErrorLine)
      run.skip({ file: path, reason: `Line ${syntaxErrorLine} does not parse, so lint rules may miss code.` });
    for (const { check, message, ...range } of hits) {
      if (namesFor(language, value).some((name) => linter.selects(name, check)))
        run.report({ ...range, file: path, issue: `${message.replace(/\.$/, '')} (${check}).` });
    }
  } catch (error) {
    run.skip(skip(path, error, true));
  }
}

export const lint: Kind<Texts> = {
  value: texts.describe('Ruff codes or oxlint rule names.'),
  options: ['language'],
  readsOneFile: true,
  describe: (value, _rule, place) => `Code in ${place} must pass ${joined(value, 'and')}`,
  fault: (_value, rule) => optionalLanguageFault(rule),
  async verify(value, scope) {
    for (const name of asList(value)) {
      const language = languagesWith('linter').find((each) => namesFor(each, name).length > 0);
      const linter = language && (await LANGUAGES[language].linter?.load());
      const problem = linter ? await linter.faultIn(name, factsOf(scope)) : `"${name}" is no Ruff code or oxlint rule.`;
      if (problem)
        return { problem, suggestion: 'Name a Ruff code such as T201, or an oxlint rule such as no-console.' };
    }
    return undefined;
  },
  concerns: (value, path) => namesFor(importLanguageOf(path), value).length > 0,
  async check(value, run) {
    const files = run.files.filter((path) => run.scope.inShard?.(path) ?? true);
    await mapConcurrently(
      files,
      (path) => lintFile(path, value, run),
      { signal: run.scope.signal },
      BATCHED_CONCURRENCY,
    );
  },
};
