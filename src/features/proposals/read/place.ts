import { partition } from 'es-toolkit';
import { perObject } from '../../../core/async.ts';
import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import { importLanguageOf, isTestFile, type Language, languageNamed } from '../../../languages/index.ts';
import { type Demand, itemsOf, type Qualifier } from '../../prose/demands.ts';
import { compact, globOf } from '../../prose/draft.ts';
import { phrase } from '../../prose/lexicon.ts';
import type { ProseSource } from '../../prose/sources.ts';
import { markTerms, spelledOut, termsIn } from '../../prose/terms.ts';
import { globs } from '../../rules/globs.ts';
import type { Rule } from '../../rules/schema.ts';
import { filesOfSort, type Grounds, pathNamed, testFiles } from './paths.ts';
import { isAmong, names } from './tables.ts';
import { testsOfTopic } from './topic.ts';

/** The files that a demand is about. */
export interface Place {
  in?: string[];
  except: string[];
  /** Those that the sentence names. */
  languages?: Language[];
  /** What narrows the demand, but to no set of files. A rule that leaves these out says more than the sentence. */
  open: Qualifier[];
  /** The subject, unless it is a place. */
  subject: string;
  /** An exception was made that no rule can follow, such as "unless it is necessary". */
  hasEscape: boolean;
}

type Files = Partial<Pick<Place, 'in' | 'except' | 'languages'>>;

/** The files that "tests", "`src/api`" or "the domain layer" means, without the words that only say "files". */
function filesNamed(name: string, marked: Pick<Demand, 'terms'>, grounds: Grounds): Files | undefined {
  const sort = /^(?:(integration|e2e) (?:tests?|testing|specs?)|(spec)s?)$/i
    .exec(name)
    ?.slice(1)
    .join('')
    .toLowerCase();
  const ofSort = filesOfSort(sort ?? '', grounds);
  if (ofSort.length > 0) return { in: ofSort };
  if (phrase(`^${names().testWords}$`).test(name)) return { in: testFiles(grounds) };
  if (phrase(`^(?:${names().productWords})$`).test(name)) return { except: testFiles(grounds) };
  if (sort) return undefined;
  const [term] = /^(?:(?!not |other |outside )[\w-]+ )?⟦\d+⟧$/i.test(name) ? termsIn(marked, name) : [];
  if (term?.form === 'name') return undefined;
  const path = term && pathNamed(term.text, grounds);
  const folder = !path && /^[\w-]+( [\w-]+)?$/.test(term?.text ?? name) && grounds.layout.place(term?.text ?? name);
  const glob = path || (folder && !importLanguageOf(folder) && globOf(folder));
  return glob ? { in: [glob] } : undefined;
}

/** The same with a language, as in "Python tests", or with samples that are paths. */
function filesOfItem(item: string, marked: Pick<Demand, 'terms'>, grounds: Grounds): Files | undefined {
  const [samples = ''] = /⟪.*⟫/.exec(item) ?? [];
  const paths = termsIn(marked, samples).map(({ text }) => pathNamed(text, grounds));
  if (paths.length > 0 && paths.every((path) => path !== undefined)) return { in: paths };
  const words = item
    .replace(samples, '')
    .split(' ')
    .filter((word) => word && !isAmong('placeWords', word.toLowerCase()));
  const [spoken, others] = partition(words, (word) => languageNamed(spelledOut(marked, word)) !== undefined);
  const languages = spoken.flatMap((word) => languageNamed(spelledOut(marked, word)) ?? []);
  const unnamed = /\bsources?\b/i.test(item) && languages.length === 0 ? { except: testFiles(grounds) } : {};
  const files = others.length > 0 ? filesNamed(others.join(' '), marked, grounds) : unnamed;
  return files && { ...files, ...(languages.length > 0 && { languages }) };
}

/** The files of a list, if every entry means some. */
export function filesOf(list: string, marked: Pick<Demand, 'terms'>, grounds: Grounds): Files | undefined {
  const items = itemsOf(list.replace(/(?<=⟪[^⟫]*), /g, ','));
  const parts = items.map((item) => filesOfItem(item, marked, grounds));
  if (items.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
  const joined = <Key extends keyof Files>(key: Key): Files[Key] =>
    (parts.every((part) => part[key]) ? parts.flatMap((part): unknown[] => part[key] ?? []) : undefined) as Files[Key];
  return { in: joined('in'), except: joined('except'), languages: joined('languages') };
}

function narrow(place: Place, files: Files): void {
  place.in = files.in ?? place.in;
  place.languages = files.languages ?? place.languages;
  place.except.push(...(files.except ?? []));
}

/** A heading or a label limits what is below it only if it names a language, a folder or tests, and nothing else. */
function filesOfTitle(title: string, marked: Pick<Demand, 'terms'>, isNearest: boolean, grounds: Grounds): Files {
  // "Backend (Python)".
  const [aside = '', inner = ''] = / \(([^()]+)\)/.exec(title) ?? [];
  const spoken = spelledOut(marked, inner)
    .split(/[/,+ ]+/)
    .flatMap((word) => languageNamed(word) ?? []);
  const text = (spoken.length > 0 ? title.replace(aside, '') : title)
    .replace(/^[^\p{L}⟦]+/u, '')
    .replace(/ \((⟦\d+⟧)\)/, ' ⟪$1⟫')
    .replace(/ (code |coding )?(style|conventions|guidelines|rules|standards)$/i, '');
  const { in: globs, languages } = filesOf(text, marked, grounds) ?? {};
  const isTests = phrase(`(?:^| )${names().testWords}$`).test(text);
  const isFolder = globs?.every((glob) => glob.endsWith('/**')) && /⟦|^(front|back)-?end$/i.test(text);
  return {
    languages: spoken.length > 0 ? spoken : languages,
    in: (isTests ? isNearest : isFolder) ? globs : undefined,
  };
}

const PLACE_WORDS = /^(in|inside( of)?|within|under|across|throughout|for|when|while|on)$/;

function addQualifier(place: Place, qualifier: Qualifier, demand: Demand, grounds: Grounds): void {
  const { word, text } = qualifier;
  if (phrase(`^(?:${names().everywhere.join('|')})$`).test(`${word} ${text}`.trim())) return;
  // "For file permissions" gives a purpose, even where a folder has that name.
  const isPurpose = word === 'for' && /^files? \w+$/.test(text);
  const files = isPurpose ? undefined : filesOf(text, demand, grounds);
  // "Use the errors in `errors.ts`" says where they are declared.
  const isHome = word === 'in' && demand.polarity === 'requires' && demand.relation === 'use' && !demand.isExclusive;
  if (isHome && /(classes|errors|exceptions|helpers)$/.test(demand.object) && !files?.in?.[0]?.includes('*')) return;
  // "Imported from the domain" names the importer, but "use `x` from `y`" names where `x` is.
  const isWhere = PLACE_WORDS.test(word) || (word === 'from' && /^(imported|called|used|accessed)$/.test(demand.verb));
  if (files?.in && word.startsWith('outside')) place.except.push(...files.in);
  else if (files && isWhere) narrow(place, files);
  else place.open.push(qualifier);
}

const TOPIC = /^\W*`([^`]+)`(?:$|:| [-–—(]| (?:is|are|holds?|contains?) )/;
const LEAD_IN = /^(?:\w+ ){0,3}(?:in|inside|under|within|for) (?:the )?`([^`]+)`.*:$/i;

/** In "`lib/`: helpers. Never import React.", or below such a line, the path is what a demand is about. */
function addTopic(place: Place, demand: Demand, grounds: Grounds): void {
  const { paragraph, parent, leadIn, headings } = demand.sentence;
  const [written] = [
    TOPIC.exec(paragraph?.[0]?.text ?? '')?.[1],
    ...[parent, leadIn].map((text = '') => (TOPIC.exec(text) ?? LEAD_IN.exec(text))?.[1]),
    TOPIC.exec(headings?.at(-1) ?? '')?.[1],
  ].filter((text) => text !== undefined && /\/$|\/\*|\/\w+\.\w+$|^[\w-]+\.([cm]?[jt]sx?|py|go|rs)$/.test(text));
  // A demand not to edit a file has the file as its object.
  if (
    !written ||
    ['edit', 'update', 'commit', 'run'].includes(demand.relation) ||
    (demand.terms.length === 0 && demand.isLabel)
  )
    return;
  const inside = place.in?.length === 1 && pathNamed(`${place.in[0]?.replace(/\*\*$/, '')}${written}`, grounds);
  const path = inside || pathNamed(written, grounds);
  if (path) place.in = [path];
  else place.open.push({ word: 'in', text: 'an unknown place' });
}

/** A contrast holds where and when its choice does, but the way in which that is done says nothing about it. */
function sharedQualifiers({ isContrast, instead }: Demand): Qualifier[] {
  const isOwn = ({ word }: Qualifier): boolean =>
    /^(by|via|through|into|using|that)$/.test(word) || (word === 'when' && instead?.isExclusive === true);
  return isContrast ? (instead?.qualifiers.filter((each) => !isOwn(each)) ?? []) : [];
}

/** Whether another clause or the next sentence makes an exception. */
function isSoftened({ sentence, exceptions }: Demand): boolean {
  const next = sentence.paragraph?.[sentence.paragraph.indexOf(sentence) + 1]?.text ?? '';
  const allows = /\b(is|are) (only )?(fine|ok|okay|allowed|acceptable|permitted)\b/i;
  const isInSentence =
    allows.test(sentence.text.replace(/^[^;(—]*/, '')) ||
    /[(;] ?(the )?(only )?exceptions?\b|hard limit:/i.test(sentence.text);
  return (
    /^(the )?(only |one |sole )?(except|acceptable)/i.test(next) ||
    allows.test(next) ||
    (isInSentence && exceptions.length === 0)
  );
}

/** Below "Properties:", "must have a docstring" is about properties. */
function subjectOf({ subject, sentence: { text, leadIn = '' } }: Demand): string {
  const isLabel = /^\w+( \w+)?s:$/.test(leadIn) && !phrase(`(?:${names().standardsTitles})s?`).test(leadIn);
  return subject || (isLabel && /^(must|should) /i.test(text) ? leadIn.slice(0, -1) : '');
}

/** A page about tests speaks of tests, and so does a choice of a fixture. */
function filesOfPage(demand: Demand, grounds: Grounds): string[] | undefined {
  const ofPage = grounds.source.scope.length === 0 ? testsOfTopic(grounds.source) : undefined;
  const tests = ofPage ?? (/\bfixtures?\b/.test(demand.instead?.text ?? '') ? 'tests' : undefined);
  const files = tests && (filesNamed(tests, demand, grounds)?.in ?? testFiles(grounds));
  return files?.length ? files : undefined;
}

export function placeOf(demand: Demand, grounds: Grounds): Place {
  const place: Place = { except: [], open: [], subject: subjectOf(demand), hasEscape: isSoftened(demand) };
  place.in = filesOfPage(demand, grounds);
  const headings = grounds.source.adr ? [] : (demand.sentence.headings ?? []).map(markTerms);
  for (const heading of headings)
    narrow(place, filesOfTitle(heading.text, heading, heading === headings.at(-1), grounds));
  if (!grounds.source.adr && !demand.subject) addTopic(place, demand, grounds);
  if (demand.label) narrow(place, filesOfTitle(demand.label, demand, true, grounds));
  const subject = filesOf(place.subject, demand, grounds);
  if (subject) narrow(Object.assign(place, { subject: '' }), subject);
  // "Imports in `src` have extensions".
  const inside = filesOf(/ (?:in|under) (⟦\d+⟧)$/.exec(place.subject)?.[1] ?? '', demand, grounds);
  if (inside) narrow(place, inside);
  for (const qualifier of [...sharedQualifiers(demand), ...demand.qualifiers])
    addQualifier(place, qualifier, demand, grounds);
  for (const exception of demand.exceptions) {
    const files = filesOf(exception.replace(/^(in|for|inside|within) /i, ''), demand, grounds);
    place.except.push(...(files?.in ?? []));
    place.hasEscape ||= !files?.in;
  }
  return place;
}

/** The keys that give a rule the files of a place, inside those of its source. */
export function scopeKeys(
  place: Pick<Place, 'in' | 'except'>,
  { scope }: ProseSource,
): Pick<Rule, 'in' | 'within' | 'except'> {
  const except = place.except.length > 0 && { except: compact(place.except) };
  if (!place.in || scope.length === 0)
    return { ...((place.in ?? scope).length > 0 && { in: compact(place.in ?? scope) }), ...except };
  const isInside = place.in.every((glob) =>
    scope.some((outer) => outer.endsWith('/**') && glob.startsWith(outer.slice(0, -2))),
  );
  return { in: compact(place.in), ...(!isInside && { within: compact(scope) }), ...except };
}

/** A few stray scripts do not make a language the subject of a team's standards. */
const LEAST_SHARE = 0.08;

const BROUGHT_IN = /(^|\/)(vendor|vendored|third[_-]party|static|dist)\/|\.min\.js$|^docs\/.*\.js$/;

const countsIn = perObject((_project: ProjectFiles) => new Map<string, Map<Language, number>>());
const codeOf = perObject(({ files }: ProjectFiles) =>
  [...files].flatMap((path) => {
    const language = importLanguageOf(path);
    return language && !BROUGHT_IN.test(path) ? { path, language, weight: isTestFile(path) ? 0.5 : 1 } : [];
  }),
);

/** The languages of a place's code: those that the sentence names, else the main ones, or with `all` every one. */
export function languagesOf(place: Place, { project, source }: Grounds, all = false): Language[] {
  const key = JSON.stringify([place.in, source.scope]);
  const counts = countsIn(project).get(key) ?? new Map<Language, number>();
  if (!countsIn(project).has(key)) {
    const [isIn, isInSource] = [globs(place.in), globs(source.scope)];
    for (const { path, language, weight } of codeOf(project))
      if (isIn(path) && isInSource(path)) counts.set(language, (counts.get(language) ?? 0) + weight);
    countsIn(project).set(key, counts);
  }
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const named = place.languages?.flatMap((each): Language[] => (each === 'javascript' ? [each, 'typescript'] : [each]));
  return [...counts].flatMap(([language, count]) =>
    (named?.includes(language) ?? (all || count >= total * LEAST_SHARE)) ? language : [],
  );
}
