import { posix } from 'node:path';
import { maxBy, memoize, partition } from 'es-toolkit';
import type { Scope } from '../../core/scope.ts';
import { textOf } from '../../core/scope.ts';
import { type ProjectFiles, projectFiles } from '../../core/workspace/project-files.ts';
import { isTestFile } from '../../languages/index.ts';
import type { Adr } from '../decisions/adr.ts';
import { declaredScope } from '../decisions/read/front-matter.ts';
import { isManifest, loadManifests } from '../inventory/dependencies.ts';
import { ImportGraph } from '../inventory/imports/graph.ts';
import { type Technology, technologiesOf } from '../inventory/technologies.ts';
import { technologiesImported } from '../inventory/usage.ts';
import { type Demand, demandsOf } from '../prose/demands.ts';
import { decisionSentences, type Sentence, sentencesIn } from '../prose/sentences.ts';
import { stancesOf } from '../prose/stances.ts';
import { type Marked, markTerms, termsIn } from '../prose/terms.ts';
import { globs } from '../rules/globs.ts';
import type { LoadedRule } from '../rules/rule.ts';

/** Folder names that say nothing of what is in them. */
const COMMON_FOLDERS =
  /^(src|source|lib|apps?|main|java|code|packages?|internal|common|shared|utils?|docs?|tests?|data|adrs?|decisions|architecture)$/;

interface Subjects {
  /** The globs in its front matter. */
  scope: string[];
  paths: string[];
  /** The paths that it says it is not about. */
  disowned: string[];
  technologies: Technology[];
  titleWords: ReadonlySet<string>;
  /** The words of each sentence of its context and its decision. */
  sentences: ReadonlySet<string>[];
}

const known = new WeakMap<Adr['outline'], Subjects>();

function singular(word: string): string {
  return word
    .toLowerCase()
    .replace(/(?<=\w{2})ies$/, 'y')
    .replace(/(?<=\w{3})s$/, '');
}

const wordsOf = (text: string): Set<string> => new Set(text.split(/[^\p{L}\d]+/u).map(singular));

/** "This does not cover `src/`", unlike "`src/` must not import it". */
function isDisclaimer({ polarity, text }: Demand): boolean {
  const isAboutReach = /\b(cover|appl[yi]|affect|concern|extend|govern|include|touch|change)\w*/i.test(text);
  return (
    (polarity === 'forbids' && isAboutReach && !/\b(must|should|never)\b/i.test(text)) ||
    /out of scope|exempt|excluded|unaffected/i.test(text)
  );
}

function pathsIn(marked: Marked, text: string = marked.text): string[] {
  return termsIn(marked, text)
    .filter((term) => /^[\w.@-]+\/[\w./*@-]*$|^\w[\w-]*\.\w+$/.test(term.text))
    .flatMap((term) => term.text.replace(/^\.\/|\/?\*.*$|\/$/g, '') || []);
}

/** What a record is about. */
function subjectsOf(adr: Adr): Subjects {
  let subjects = known.get(adr.outline);
  if (!subjects) {
    const { chosen, ruledOut } = stancesOf(adr);
    const bodyOf = (role: string): Sentence[] =>
      adr.sections.filter((section) => section.role === role).flatMap(({ blocks }) => sentencesIn(blocks));
    const body = [...bodyOf('context'), ...decisionSentences(adr)];
    const all = [...body, ...bodyOf('consequences')];
    const [disclaimers, others] = partition(all.flatMap(demandsOf), isDisclaimer);
    // "Scripts in `tools/` may print" demands nothing, and is about that folder all the same.
    const permissions = all.filter((sentence) => demandsOf(sentence).length === 0).map(({ text }) => markTerms(text));
    subjects = {
      scope: declaredScope(adr.outline.frontMatter),
      paths: [...others, ...permissions].flatMap((marked) => pathsIn(marked)),
      disowned: [
        ...disclaimers.flatMap((demand) => pathsIn(demand)),
        ...others.flatMap((demand) => pathsIn(demand, demand.exceptions.join())),
      ],
      technologies: [...chosen, ...ruledOut].flatMap(({ term }) => term.technology ?? []),
      titleWords: wordsOf(adr.title),
      sentences: body.map(({ text }) => wordsOf(text)),
    };
    known.set(adr.outline, subjects);
  }
  return subjects;
}

const isTelling = (name: string): boolean => name.length > 2 && !COMMON_FOLDERS.test(name);

interface PathWords {
  parts: string[];
  own: string[];
}

function wordsOfPath(path: string): PathWords {
  const { dir, name } = posix.parse(path);
  const parts = [...dir.split('/'), name.replace(/\..*/, '')].filter(isTelling).map(singular);
  return { parts, own: [...new Set([...parts, ...(isTestFile(path) ? ['test', 'testing'] : [])])] };
}

const folderWords = new WeakMap<ProjectFiles, Set<string>>();

/**
 * The words that a record and a path share, if they show that the record is about that file. A record on item routes
 * is not about `Items/AddItem.tsx`, since the project has a folder of routes and that file is not in it.
 */
function sharedWords({ titleWords, sentences }: Subjects, { parts, own }: PathWords, project: ProjectFiles): string[] {
  const places =
    folderWords.get(project) ??
    new Set(
      [...project.folders]
        .map((folder) => posix.basename(folder))
        .filter(isTelling)
        .map(singular),
    );
  folderWords.set(project, places);
  const inTitle = own.filter((word) => titleWords.has(word));
  const isElsewhere = (): boolean => [...titleWords].some((word) => places.has(word) && !own.includes(word));
  if (inTitle.length > 1 || (inTitle.length === 1 && !isElsewhere())) return inTitle;
  // In the body, only the file's own name together with its folder's is no chance.
  const last = parts.slice(-2);
  return last.length === 2 && last[0] !== last[1] && sentences.some((words) => last.every((word) => words.has(word)))
    ? last
    : [];
}

async function technologiesOfFile(scope: Scope, path: string): Promise<Technology[]> {
  if (isManifest(path)) return (await loadManifests(scope, scope.files)).dependencies.flatMap(technologiesOf);
  const graph = new ImportGraph(scope, await projectFiles(scope));
  await graph.load(scope.files);
  return technologiesImported(graph.importsOf(path));
}

/** The decisions that bear on a file, each with the reason: those in force first, and the strongest reason first. */
export async function decisionsFor(
  path: string,
  adrs: readonly Adr[],
  rules: readonly LoadedRule[],
  scope: Scope,
): Promise<{ adr: Adr; reason: string }[]> {
  const active = adrs.filter(({ standing }) => standing !== 'retired');
  if (active.length === 0) return [];
  const ruled = new Set(rules.map(({ file }) => file));
  const text = scope.files.includes(path) && !adrs.some((adr) => adr.path === path) ? textOf(scope, path) : '';
  const cited = new Set([...text.matchAll(/\bADR[-_ #]?(\d+)/gi)].map(([, digits]) => Number(digits)));
  const used = new Set(await technologiesOfFile(scope, path));
  const project = await projectFiles(scope);
  const pathWords = wordsOfPath(path);
  const holds = memoize((each: string) => `/${path}/`.includes(`/${each}/`));

  const reasonsOf = (adr: Adr): (string | false | undefined)[] => {
    const subjects = subjectsOf(adr);
    const sure = [
      ruled.has(adr.path) && 'Its rules govern this file.',
      adr.number !== null && cited.has(adr.number) && 'The file cites it.',
    ];
    if (subjects.scope.length > 0)
      return [...sure, [path, `${path}/_`].some(globs(subjects.scope)) && 'Its scope covers this file.'];
    const [named, disowned] = [subjects.paths, subjects.disowned].map((paths) =>
      maxBy(paths.filter(holds), ({ length }) => length),
    );
    if (disowned && disowned.length >= (named?.length ?? 0)) return sure;
    const technology = subjects.technologies.find((each) => used.has(each));
    const words = sharedWords(subjects, pathWords, project).map((word) => `"${word}"`);
    return [
      ...sure,
      named && `It names ${named}.`,
      words.length > 1 && `It and the file's path share ${words.join(' and ')}.`,
      technology && `It decides on ${technology.name}, which the file uses.`,
      words.length > 0 && `Its title and the file's path share ${words[0]}.`,
    ];
  };
  return active
    .flatMap((adr) => {
      const reasons = reasonsOf(adr);
      const rank = reasons.findIndex(Boolean);
      return rank < 0 ? [] : { adr, reason: String(reasons[rank]), rank: rank + (adr.standing === 'binding' ? 0 : 10) };
    })
    .sort((a, b) => a.rank - b.rank);
}
