import { posix } from 'node:path';
import { partition } from 'es-toolkit';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { importLanguageOf, isTestFile, languageNamed } from '../../languages/index.ts';
import type { Statement } from '../compliance/statement.ts';
import { rulesOfSentences, toStatement, type Verdict } from '../compliance/statements.ts';
import { isManifest } from '../inventory/dependencies.ts';
import { demandsOf, isStatement } from '../prose/demands.ts';
import type { Sentence } from '../prose/sentences.ts';
import type { ProseSource } from '../prose/sources.ts';
import { globs } from '../rules/globs.ts';
import type { LoadedRule } from '../rules/rule.ts';
import { kindOf } from '../rules/schema.ts';
import { bearsOn } from '../rules/selection.ts';

/** A file that is asked about, and the words of its code or, if it is new, of its neighbours'. */
export interface Subject {
  path: string;
  words: ReadonlySet<string>;
}

/** Such a statement is about the way of working, and not about the code in a file. */
const PROCESS =
  /\b(commits?|pull requests?|PRs?|branch(es)?|releas\w+|issues?|git|push|install\w*|setup|commands?|reviews?|changelog|workflow|contribut\w+)\b/i;
const SCRIPTS = ['javascript', 'typescript'];

function isForOtherLanguage(titles: string, path: string): boolean {
  const own = importLanguageOf(path);
  const named = (titles.match(/\b(Python|TypeScript|JavaScript|Rust|Go|Java)\b/g) ?? []).map(languageNamed);
  return (
    named.length > 0 &&
    !named.some((each) => each === own || (SCRIPTS.includes(each ?? '') && SCRIPTS.includes(own ?? '')))
  );
}

/** A command to run, or a file or folder: `uv run pytest`, `--frozen`, `mkdocs.yml`, `docs/api`. */
const COMMAND_OR_PLACE =
  /^(--|(uvx?|npm|npx|pnpm|yarn|bunx?|cargo|go|make|git|gh|poetry|pip|docker|just) )|^[\w.-]+\/|^[\w./-]*\.(md|ya?ml|toml|json|lock|py|[jt]sx?)$/;

/** Whether it names commands or other places, and nothing that this file holds. */
function isAboutOtherThings(terms: readonly string[], path: string, words: ReadonlySet<string>): boolean {
  const [others, rest] = partition(terms, (term) => COMMAND_OR_PLACE.test(term));
  const isUsed = (term: string): boolean => term.split(/[/.]/).every((part) => words.has(part));
  return others.length > 0 && others.length >= rest.length && !others.some(isUsed) && !isManifest(path);
}

/** How closely a statement bears on a file. Below zero, it is about something else. */
function closeness(
  sentence: Sentence,
  source: ProseSource,
  rules: readonly LoadedRule[],
  { path, words }: Subject,
): number {
  const demands = demandsOf(sentence);
  const terms = (demands[0]?.terms ?? []).map(({ text }) => text.replace(/^\.\/|\/?\*.*$|\/$|\(.*/g, ''));
  const places = [path, ...foldersAbove(path)].map((each) => `/${each}`);
  const isNamed =
    terms.some((term) => term.length > 2 && /[/.]/.test(term) && places.some((place) => place.endsWith(`/${term}`))) ||
    terms.includes(posix.basename(path));
  const titles = [...(sentence.headings?.slice(1) ?? []), sentence.leadIn].join(' ');
  const onFiles = rules.filter(({ definition }) => !/command|message/.test(kindOf(definition).kind.judges ?? ''));
  const isEnforced = onFiles.some(({ definition }) => bearsOn(definition, path));
  if (!isNamed && !isEnforced && (rules.length > 0 || isForOtherLanguage(titles, path))) return -1;
  if (!isNamed && !isEnforced && isAboutOtherThings(terms, path, words)) return -1;
  const depth = Math.max(
    0,
    ...source.scope.map((glob) => (globs([glob])(path) ? glob.split('/').filter((part) => /\w/.test(part)).length : 0)),
  );
  const weights: [boolean, number][] = [
    [isNamed, 100],
    [isEnforced, 25],
    [terms.some((term) => term.split('.').every((part) => words.has(part))), 8],
    [demands.some(({ polarity }) => polarity === 'forbids'), 3],
    [terms.length > 0, 1],
    [/\btest/i.test(titles), isTestFile(path) ? 10 : -20],
    [PROCESS.test(`${titles} ${sentence.text}`) || demands.some(({ relation }) => relation === 'run'), -12],
    [/contributing/i.test(source.path), -4],
  ];
  return weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 30 * depth);
}

/** The statements of the sources in scope that bear on a file, the most specific first. */
export function statementsFor(
  sources: readonly ProseSource[],
  rules: readonly LoadedRule[],
  judge: (own: readonly LoadedRule[]) => Verdict,
  subject: Subject | undefined,
): Statement[] {
  const linked = rulesOfSentences(sources, rules);
  return sources
    .flatMap((source) =>
      source.sentences
        .filter((sentence) => linked.has(sentence) || isStatement(sentence))
        .map((sentence) => {
          const own = linked.get(sentence) ?? [];
          return {
            source,
            sentence,
            own,
            weight: subject ? closeness(sentence, source, own, subject) : Math.min(own.length, 1),
          };
        }),
    )
    .filter(({ weight }) => weight >= 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ source, sentence, own }) => toStatement(source, sentence, own, judge(own)));
}
