import { posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Control } from '../../core/async.ts';
import { type CheckResult, type Scope, unsavedFile } from '../../core/scope.ts';
import { abbreviate, groupBy, oneLine } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { extensionOf, importLanguageOf, languageNamed, languagesWith } from '../../languages/index.ts';
import { isManifest } from '../inventory/dependencies.ts';
import { evaluateRules } from './evaluate.ts';
import { asList, splitNegated } from './globs.ts';
import type { Example, Fault } from './kind.ts';
import { draftRule, type LoadedRule, STALE_RULE } from './rule.ts';
import { kindOf, type Rule } from './schema.ts';
import { bearsOn } from './selection.ts';
import { type LoadedRules, problemOf } from './verify.ts';

/** One way to run an example. Bare code has one for each type of file that it could be. */
interface Attempt {
  rule: Rule;
  files: Record<string, string | null>;
  more?: Partial<Scope>;
  /** The name of the folder that it has to itself. */
  folder?: string;
  outcome?: 'flagged' | 'passed' | 'unreadable';
}

const MOST_FILE_TYPES = 8;
const ABOUT_PATHS = ['file-names', 'forbid-file', 'require-companion', 'forbid-change', 'require-change'];

/** Files that bare code could stand in for: one of each type that the rule governs, else new ones where it points. */
function homesOf(rule: Rule, files: ReadonlySet<string>): string[] {
  const byType = new Map<string, string>();
  for (const path of files) {
    const type = isManifest(path) ? posix.basename(path) : posix.extname(path);
    if (!byType.has(type) && bearsOn(rule, path)) byType.set(type, path);
  }
  const languages = rule.language
    ? asList(rule.language).flatMap((name) => languageNamed(name) ?? [])
    : languagesWith('syntax');
  const folder = (splitNegated(rule.in)[0][0] ?? '').replace(/[^/]*[*{].*/, '');
  const invented = languages.map((language) => posix.join(folder, `example${extensionOf(language)}`));
  const weight = (path: string): number =>
    Number(kindOf(rule).name.endsWith('dependency') ? isManifest(path) : importLanguageOf(path) !== undefined);
  const found = [...byType.values()].sort((a, b) => weight(b) - weight(a));
  const isOnText = kindOf(rule).name.endsWith('-text');
  return (found.length > 0 ? found : invented.filter((path) => bearsOn(rule, path))).slice(
    0,
    isOnText ? 1 : MOST_FILE_TYPES,
  );
}

function attemptsOf(rule: Rule, example: Example, homes: readonly string[]): Attempt[] {
  const { name, kind } = kindOf(rule);
  if (typeof example !== 'string' || ABOUT_PATHS.includes(name)) {
    const listed = typeof example === 'string' ? [{ path: example, text: '' }] : [example].flat();
    const files = Object.fromEntries(listed.map(({ path, text }) => [posix.normalize(path), text]));
    return [{ rule, files, more: { changed: Object.keys(files) } }];
  }
  const cwd = splitNegated(rule.in)[0][0]?.replace(/[^/]*[*{].*/, '');
  if (kind.judges === 'command') return [{ rule, files: {}, more: { command: { line: example, cwd } } }];
  if (kind.judges === 'message') return [{ rule, files: {}, more: { messages: [{ text: example }] } }];
  return homes.map((path) => ({ rule, files: { [path]: example } }));
}

function outcomeOf({ rule, files }: Attempt, { findings, skipped }: CheckResult): Attempt['outcome'] {
  // Other rules of the batch may fail to parse what is only text.
  if (!kindOf(rule).name.endsWith('-text') && skipped.some(({ file }) => file in files)) return 'unreadable';
  const isOwn = (file = ''): boolean => file === 'rules' || file in files;
  return findings.some(({ rule: id, file, issue }) => id === rule.id && isOwn(file) && !issue.startsWith(STALE_RULE))
    ? 'flagged'
    : 'passed';
}

async function run(batch: readonly Attempt[], workspace: Workspace, { signal }: Control): Promise<void> {
  const texts = batch
    .flatMap(({ files }) => Object.entries(files))
    .flatMap(([path, text]) => (text === null ? [] : unsavedFile(path, text)));
  const deleted = batch.flatMap(({ files }) => Object.keys(files).filter((path) => files[path] === null));
  const scope = {
    workspace: deleted.length > 0 ? workspace.showing(new Map(deleted.map((path) => [path, null]))) : workspace,
    // What a deletion breaks is found at the rule's own line.
    ...(deleted.length > 0 && { isWholeProject: true }),
    signal,
    files: texts.map(({ path }) => path),
    unsaved: new Map(texts.map((file) => [file.path, file])),
  };
  const rules = [...groupBy(batch, ({ rule }) => rule)].map(([rule, own]) => {
    // Each rule on each other's examples would cost their product.
    const within = own.flatMap(({ folder }) => (folder ? `**/${folder}/*` : []));
    return draftRule(within.length > 0 && !rule.lint ? { ...rule, within } : rule);
  });
  const result = await evaluateRules(rules, { ...scope, ...batch[0]?.more });
  for (const attempt of batch) attempt.outcome = outcomeOf(attempt, result);
}

/** Code for rules that read one file alone gets a name of its own, so that all such examples can run together. */
function renamed(attempt: Attempt, index: number): boolean {
  const { kind, value } = kindOf(attempt.rule);
  const [[path = '', text = ''] = []] = Object.entries(attempt.files);
  const own = posix.join(posix.dirname(path), `${index}/${posix.basename(path)}`);
  const isAlone = kind.readsOneFile || /^(text|tree)$/.test(kind.reads?.(value, attempt.rule) ?? '');
  if (attempt.more || !isAlone || !bearsOn(attempt.rule, own)) return false;
  attempt.files = { [own]: text };
  attempt.folder = String(index);
  return true;
}

/** Whether a rule flags an example. Nothing, if there is no file that the example could be read as. */
export async function tryExamples(
  cases: readonly (readonly [Rule, Example])[],
  workspace: Workspace,
  control: Control,
): Promise<(boolean | undefined)[]> {
  const { files } = await projectFiles({ workspace, signal: control.signal });
  const homes = new Map(
    [...new Set(cases.map(([rule]) => rule))].map((rule) => [
      rule,
      kindOf(rule).kind.judges ? [] : homesOf(rule, files),
    ]),
  );
  const attempts = cases.map(([rule, example]) => attemptsOf(rule, example, homes.get(rule) ?? []));
  const together = new Set(attempts.flat().filter(renamed));
  await run([...together], workspace, control);
  for (const attempt of attempts.flat().filter((each) => !together.has(each))) await run([attempt], workspace, control);
  return attempts.map((own) => {
    const outcomes = own.map(({ outcome }) => outcome);
    return outcomes.includes('flagged') || (outcomes.includes('passed') ? false : undefined);
  });
}

export const examplesOf = (rule: Rule, sort: 'bad' | 'good'): Example[] => {
  const examples = rule.examples?.[sort] ?? [];
  return Array.isArray(examples) ? examples : [examples];
};

function exampleFault(sort: 'bad' | 'good', example: Example, isFlagged: boolean | undefined): Fault | undefined {
  if (isFlagged === (sort === 'bad')) return undefined;
  const shown = `${sort} example \`${abbreviate(oneLine(typeof example === 'string' ? example : JSON.stringify(example)))}\``;
  if (isFlagged === undefined)
    return {
      problem: `its ${shown} parses as no file that the rule governs.`,
      suggestion: 'Mend the example, or give it as {path, text}.',
    };
  return { problem: `it ${isFlagged ? 'flags' : 'passes'} its ${shown}.`, suggestion: 'Mend the rule or the example.' };
}

/** The rules that were found sound, by project. Their examples hardly depend on anything else. */
const sound = new LRUCache<string, true>({ max: 5000 });

/** Sets apart the rules that fail their own examples, or name a check that does not exist. It runs analysers. */
export async function withExamplesTried(
  { rules, problems }: LoadedRules,
  workspace: Workspace,
  control: Control,
  isAsked: (rule: LoadedRule) => boolean = () => true,
): Promise<LoadedRules> {
  const keyOf = ({ definition }: LoadedRule): string => workspace.root + JSON.stringify(definition);
  const asked = rules.filter((rule) => rule.state !== 'off' && isAsked(rule) && !sound.has(keyOf(rule)));
  const faults = new Map<LoadedRule, Fault>();
  for (const rule of asked) {
    const { kind, value } = kindOf(rule.definition);
    const fault = await kind.verify?.(value, { workspace, files: [], signal: control.signal, noCache: true });
    if (fault) faults.set(rule, fault);
  }
  // Ids need not differ between a proposed rule and a binding one, but findings are told apart by them.
  const cases = asked
    .filter((rule) => !faults.has(rule))
    .flatMap((rule, index) => {
      const definition = { ...rule.definition, id: `${rule.definition.id}#${index}` };
      return (['bad', 'good'] as const).flatMap((sort) =>
        examplesOf(definition, sort).map((example) => ({ rule, definition, sort, example })),
      );
    });
  const flags =
    cases.length > 0
      ? await tryExamples(
          cases.map(({ definition, example }) => [definition, example]),
          workspace,
          control,
        )
      : [];
  for (const [index, { rule, sort, example }] of cases.entries()) {
    const fault = faults.get(rule) ?? exampleFault(sort, example, flags[index]);
    if (fault) faults.set(rule, fault);
  }
  for (const rule of asked.filter((each) => !faults.has(each))) sound.set(keyOf(rule), true);
  return {
    rules: rules.filter((rule) => !faults.has(rule)),
    problems: [
      ...problems,
      ...[...faults].map(([rule, { problem, suggestion }]) => problemOf(rule, problem, suggestion)),
    ],
  };
}
