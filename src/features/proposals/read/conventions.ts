import { isSubset, memoize, uniqBy } from 'es-toolkit';
import { isTestFile, type Language } from '../../../languages/index.ts';
import { type Demand, demandsOf, itemsOf, type Qualifier, replacementOf } from '../../prose/demands.ts';
import { compact, type Draft, sourceGlob } from '../../prose/draft.ts';
import { phrase } from '../../prose/lexicon.ts';
import { spelledOut } from '../../prose/terms.ts';
import { asList } from '../../rules/globs.ts';
import { kindOf } from '../../rules/schema.ts';
import { testFiles } from './paths.ts';
import { languagesOf } from './place.ts';
import { draftFor, examples, type Reading } from './reading.ts';
import { isExplanation } from './situation.ts';
import { type Convention, conventions, isAmong, names, saysNoMore, VARIANTS, type Variant } from './tables.ts';

const regexOf = memoize((source: string) => new RegExp(`(?<![\\w-])(?:${source})(?![\\w-])`, 'i'));
/** Most demands name no convention, which one search can tell. */
const anyOf = memoize((key: 'bans' | 'asks') =>
  regexOf(
    conventions()
      .flatMap((each) => each[key] ?? [])
      .join('|'),
  ),
);

/** Words that may name a convention, and the rest of their demand. */
type Cut = [named: string, rest: string];

/** Whether a qualifier may make a demand hold in fewer cases. */
function mayNarrow({ word }: Qualifier, { isContrast, polarity }: Demand): boolean {
  // How a thing is to be done only asks for more. What a replacement is for says nothing about the habit that it replaces.
  if (polarity !== 'forbids') return !/^(with|by|via|using|through|per|from|that)$/.test(word);
  return !(isContrast && /^(for|from|to|with|as)$/.test(word));
}

/** The ways to cut a demand. With `forAnyPurpose`, what it is for is left out. */
function phrasesOf({ demand, place }: Reading, item: string, forAnyPurpose: boolean): Cut[] {
  const tails = place.open.map(({ word, text }) => `${word} ${text}`);
  const counted = place.open.map(
    (each) => mayNarrow(each, demand) && !(forAnyPurpose && /^(for|to)$/.test(each.word) && !each.text.includes('⟦')),
  );
  const counts = (index: number): boolean => counted[index] ?? false;
  const label = demand.isLabel ? '' : (demand.label?.replace(/.*: /, '') ?? '');
  const verb = ['use', 'have', 'add', 'import', 'pass', 'keep'].includes(demand.relation) ? '' : demand.verb;
  const cuts = [0, ...tails.map((_, index) => index + 1)].flatMap((count): Cut[] => {
    const [head, rest] = [
      [item, ...tails.slice(0, count)].join(' '),
      tails.filter((_, index) => index >= count && counts(index)).join(' '),
    ];
    return [
      [head, `${place.subject} ${demand.relation === 'commit' || demand.relation === 'run' ? '' : verb} ${rest}`],
      [`${demand.verb} ${head}`, `${place.subject} ${rest}`],
      [`${place.subject} ${demand.verb} ${head}`, rest],
      // "Docstrings: Google style".
      ...(label ? [[`${head} ${label}`, `${place.subject} ${verb} ${rest}`] as Cut] : []),
    ];
  });
  return cuts.map(([named, rest]) => [spelledOut(demand, named).trim().replace(/ +/g, ' '), spelledOut(demand, rest)]);
}

/** The words that name a convention, if the demand says nothing beyond it. */
function wordsFor(convention: Convention, demand: Demand, phrases: readonly Cut[]): Cut | undefined {
  const source = demand.polarity === 'forbids' ? convention.bans : convention.asks;
  if (!source) return undefined;
  const about = new Set(
    `${convention.about ?? ''} ${convention.tests === 'only' ? 'test testing unit' : ''}`.split(' '),
  );
  const opensWithName = demand.polarity === 'states' && /^⟦\d+⟧(\/⟦\d+⟧)* for /.test(demand.text);
  return phrases.find(([named, rest]) =>
    [named, named.replaceAll('`', '')].some((text) => {
      const found = regexOf(source).exec(text);
      // "`Error` for custom exceptions" is about the name that it opens with.
      if (!found || (opensWithName && found.index > 1)) return false;
      const isKnown = (word: string): boolean =>
        about.has(word) || (demand.polarity !== 'forbids' && (isAmong('praise', word) || /^v?\d[\d.]*$/.test(word)));
      return saysNoMore(`${text.replace(found[0], ' ')} ${rest}`, isKnown);
    }),
  );
}

const LANGUAGES_OF: Record<string, Language[]> = { script: ['javascript', 'typescript'] };

function filesNamed(name: string, reading: Reading): string[] {
  const code = sourceGlob(reading.layout) ?? '**';
  return { code: [code], text: [code, ...(names().files.docs ?? [])] }[name] ?? names().files[name] ?? [name];
}

const areTests = (scope: readonly string[]): boolean =>
  scope.length > 0 && scope.every((glob) => isTestFile(`${glob}/a.py`));

/** What a convention's own files must lie in. Below "Testing", "each feature needs tests" is still about the features. */
function scopeFor({ except }: Variant, reading: Reading): string[] {
  const { place, source } = reading;
  const isOnTests = (scope: string[]): boolean =>
    except === 'tests' && (areTests(scope) || isSubset(testFiles(reading), scope));
  return [place.in, source.scope].find((scope) => scope && !isOnTests(scope)) ?? [];
}

/** Where a convention holds: in its own files or in tests, inside what the sentence names. */
function readingFor({ tests, rust }: Convention, variant: Variant, reading: Reading): Reading {
  const { place, source } = reading;
  // Rust keeps its tests in the files that they test.
  if (tests === 'only' && variant === rust) return { ...reading, place: { ...place, in: undefined } };
  const listed = (names: Variant['in']): string[] => asList(names).flatMap((name) => filesNamed(name, reading));
  const own = variant.in && listed(variant.in);
  const except = [
    ...place.except,
    ...listed(variant.except),
    ...(tests === 'exempt' && !place.in && !areTests(source.scope) ? testFiles(reading) : []),
  ];
  return {
    ...reading,
    place: { ...place, in: own || (place.in ?? (tests === 'only' ? testFiles(reading) : undefined)), except },
    source: own ? { ...source, scope: scopeFor(variant, reading) } : source,
  };
}

function draftOf(convention: Convention, key: string, variant: Variant, whole: Reading): Draft {
  const { bad, good, only: _only, in: _in, except: _except, ...rule } = variant;
  const reading = readingFor(convention, variant, whole);
  const own = LANGUAGES_OF[key] ?? [key];
  // Below "TypeScript", a build script in JavaScript is not meant.
  const isTyped = key === 'script' && String(reading.place.languages) === 'typescript';
  const isOnSyntax = rule['forbid-pattern'] ?? rule['require-pattern'] ?? rule['forbid-api'] ?? (isTyped && rule.lint);
  const language = isOnSyntax && { language: isTyped ? 'typescript' : compact(own) };
  const isOnly =
    VARIANTS.filter((each) => convention[each]).length === 1 ||
    languagesOf(reading.place, reading).every((each) => own.includes(each));
  const id = isOnly ? convention.id : `${convention.id}-${key === 'script' ? 'js' : key}`;
  // "Prefer A over B for unions" leaves B its other uses, which the code will show.
  const { demand, place } = whole;
  const about = new Set(convention.about?.split(' '));
  const isForSome = place.open.some(({ word, text }) => word === 'for' && !saysNoMore(text, (each) => about.has(each)));
  const isUnsure = convention.unsure || (demand.isContrast && isForSome);
  return draftFor(reading, { id, ...language, ...rule, ...(bad && good && examples(bad, good)) }, { isUnsure });
}

function isBanned(convention: Convention, demand: Demand): boolean {
  const instead = replacementOf(demand);
  const isReplaced =
    !convention.instead || (instead && new RegExp(convention.instead, 'i').test(spelledOut(instead, instead.text)));
  // "Compare with a budget, not a magic number" is about comparing.
  const isOneJob = instead?.relation === 'other' && instead.polarity === 'requires' && !/^never/i.test(demand.text);
  return Boolean(isReplaced) && !(demand.isContrast && (convention.onlyOutright || isOneJob));
}

function isAmongStandards({ sentence, label }: Demand): boolean {
  const title = [sentence.leadIn, sentence.headings?.at(-1), label].join(' ');
  const isInList = sentence.leadIn !== undefined || (label !== undefined && /,.*,/.test(sentence.text));
  return isInList && phrase(names().standardsTitles).test(title);
}

/** A phrase with no verb, such as "Type hints on all functions", demands something only in a list of standards. */
function isDemanded(convention: Convention, { demand, source }: Reading): boolean {
  const { polarity, relation, isLabel, sentence } = demand;
  if (polarity === 'forbids') return isBanned(convention, demand);
  // "Prefer A over B" does not ask for A everywhere, and the label "Type hints:" is no order to type.
  const isPreferred = demand.isHedged && demandsOf(sentence).some((other) => other.instead === demand);
  if (isPreferred || (isLabel && demand.verb === 'type')) return false;
  if (isExplanation(demand)) return false;
  if (polarity === 'requires' || convention.nameSuffices) return true;
  const isListed = !source.adr && isAmongStandards(demand);
  // "Errors in lower case: `…`" is a demand with its example.
  const isShown = isLabel && /: `[^`]+`$/.test(sentence.text);
  return (
    (!isLabel || isShown === true) && (relation === 'other' ? isListed && /\p{L}/u.test(demand.text) : !source.adr)
  );
}

function draftsOf(convention: Convention, [words, rest]: Cut, reading: Reading): Draft[] {
  const { demand, place } = reading;
  if (!isDemanded(convention, reading) || (convention.needsPlace && !place.in)) return [];
  const isOnReleases = /\breleas/i.test(`${demand.sentence.headings?.at(-1)} ${demand.sentence.leadIn}`);
  if (convention.any?.['require-change'] && isOnReleases) return [];
  const around = [demand.sentence.text, demand.sentence.headings, reading.source.path].join(' ');
  if (convention.below && !new RegExp(convention.below, 'i').test(around)) return [];
  const keys = VARIANTS.filter(
    (key) => convention[key] && new RegExp(convention[key].only ?? '').test(`${words} ${rest} ${demand.text}`),
  );
  // What only one language has is about that language, however little of the code is in it.
  const languages = languagesOf(
    place,
    reading,
    keys.length === 1 && demand.polarity === 'forbids' && words.includes('`'),
  );
  return keys.flatMap((key) => {
    const variant = convention[key];
    const applies = key === 'any' || (LANGUAGES_OF[key] ?? [key]).some((each) => languages.includes(each as Language));
    return variant && applies ? draftOf(convention, key, variant, reading) : [];
  });
}

/** The rules for the conventions that one entry of a demand's object names. */
function conventionsIn(reading: Reading, item: string): Draft[] {
  const read = (forAnyPurpose: boolean): Draft[] => {
    const some = anyOf(reading.demand.polarity === 'forbids' ? 'bans' : 'asks');
    const phrases = uniqBy(phrasesOf(reading, item, forAnyPurpose), String).filter(
      ([named]) => some.test(named) || (named.includes('`') && some.test(named.replaceAll('`', ''))),
    );
    if (phrases.length === 0) return [];
    return conventions().flatMap((convention) => {
      const words = wordsFor(convention, reading.demand, phrases);
      return words === undefined ? [] : draftsOf(convention, words, reading);
    });
  };
  const exact = read(false);
  // A purpose that opens the sentence is its point.
  const hasPurpose =
    reading.place.open.some(({ word }) => word === 'for' || word === 'to') &&
    !/^for /i.test(reading.demand.sentence.text);
  if (exact.length > 0 || !hasPurpose) return exact;
  // Only a rule on files can show that the code keeps it for every purpose.
  return read(true)
    .filter(({ rule }) => !kindOf(rule).kind.judges)
    .map(({ rule }) => ({ rule: { ...rule, severity: 'nice-to-have' }, isWider: true }));
}

/** The same for the whole object, or else for each entry. `others` reads an entry that names no convention. */
export function readObject(reading: Reading, others: (items: string[]) => Draft[]): Draft[] {
  const { object, polarity, relation, verb } = reading.demand;
  const whole = conventionsIn(reading, object);
  const items = itemsOf(object);
  if (whole.length > 0 && items.length < 2) return whole;
  // "Use A or B" asks for neither.
  const isChoice = polarity !== 'forbids' && / or /.test(object);
  // After a verb that Bylaw does not know, nothing says what is not to be done to the entries.
  const isUnknown = polarity === 'forbids' && relation === 'other' && verb === '';
  // In "`a` or `b` return types", the last words say what both are.
  const noun = /^⟦\d+⟧( [\w ]+)$/.exec(items.at(-1) ?? '')?.[1] ?? '';
  const read = items.map((item) => ({
    item,
    drafts:
      items.length > 1 && !isChoice && !isUnknown
        ? conventionsIn(reading, /^⟦\d+⟧$/.test(item) ? item + noun : item)
        : [],
  }));
  const rest = read.flatMap(({ item, drafts }) => (drafts.length > 0 ? [] : item));
  return [...whole, ...read.flatMap(({ drafts }) => drafts), ...others(rest)];
}
