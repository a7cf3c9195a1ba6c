import { posix } from 'node:path';
import type { Scope } from '../../core/scope.ts';
import { textOf } from '../../core/scope.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { isTestFile } from '../../languages/index.ts';
import type { Adr } from '../decisions/adr.ts';
import { isManifest, loadManifests } from '../inventory/dependencies.ts';
import { ImportGraph } from '../inventory/imports/graph.ts';
import { type Technology, technologiesOf } from '../inventory/technologies.ts';
import { technologiesImported } from '../inventory/usage.ts';
import { stancesOf } from '../prose/stances.ts';
import type { LoadedRule } from '../rules/rule.ts';

/** Folder names that say nothing of what is in them. */
const COMMON_FOLDERS =
  /^(src|source|lib|apps?|main|java|code|packages?|internal|common|shared|utils?|docs?|tests?|data|adrs?|decisions|architecture)$/;

interface Subjects {
  paths: string[];
  technologies: Technology[];
  titleWords: ReadonlySet<string>;
}

const known = new WeakMap<Adr['outline'], Subjects>();

function singular(word: string): string {
  return word.toLowerCase().replace(/(?<=\w{3})s$/, '');
}

/** What a record's decision is about. */
function subjectsOf(adr: Adr): Subjects {
  let subjects = known.get(adr.outline);
  if (!subjects) {
    const { chosen, ruledOut, clauses } = stancesOf(adr);
    const named = clauses
      .flatMap(({ terms }) => terms)
      .map(({ text }) => text)
      .filter((text) => /^[\w.@-]+\/[\w./*@-]*$|^\w[\w-]*\.\w+$/.test(text));
    subjects = {
      paths: named.map((text) => text.replace(/^\.\/|\/?\*.*$|\/$/g, '')).filter(Boolean),
      technologies: [...chosen, ...ruledOut].flatMap(({ term }) => term.technology ?? []),
      titleWords: new Set(adr.title.split(/[^\p{L}\d]+/u).map(singular)),
    };
    known.set(adr.outline, subjects);
  }
  return subjects;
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
  const folders = posix
    .dirname(path)
    .split('/')
    .filter((name) => name.length > 2 && !COMMON_FOLDERS.test(name));
  const words = [...folders, ...(isTestFile(path) ? ['test', 'testing'] : [])].map(singular);

  const reasonsOf = (adr: Adr): (string | false | undefined)[] => {
    const { paths, technologies, titleWords } = subjectsOf(adr);
    const named = paths.find((each) => `/${path}/`.includes(`/${each}/`));
    const technology = technologies.find((each) => used.has(each));
    const word = words.find((each) => titleWords.has(each));
    return [
      ruled.has(adr.path) && 'Its rules govern this file.',
      adr.number !== null && cited.has(adr.number) && 'The file cites it.',
      named && `Its decision names ${named}.`,
      technology && `It decides on ${technology.name}, which the file uses.`,
      word && `Its title and the file's path share "${word}".`,
    ];
  };
  return active
    .flatMap((adr) => {
      const reasons = reasonsOf(adr);
      const rank = reasons.findIndex(Boolean);
      return rank < 0
        ? []
        : { adr, reason: String(reasons[rank]), rank: rank + (adr.standing === 'binding' ? 0 : reasons.length) };
    })
    .sort((a, b) => a.rank - b.rank);
}
