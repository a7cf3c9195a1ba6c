import { escapeRegExp } from 'es-toolkit';
import type { SymbolKind } from '../../../languages/symbols.ts';
import { itemsOf } from '../../prose/demands.ts';
import { compact, type Draft, ruleId, sourceGlob } from '../../prose/draft.ts';
import { spelledOut, termsIn } from '../../prose/terms.ts';
import { matchesAny, testFiles } from './paths.ts';
import { languagesOf } from './place.ts';
import { draftFor, inFiles, type Reading } from './reading.ts';
import { saysNoMore } from './tables.ts';

const STYLE =
  /((?:upper(?:case)?|screaming)[_ -]?(?:snake[_ -]?)?case|all[_ ]caps|constant_case|(?:lower[_ ]?)?snake[_ -]?case|(?:upper ?camel|pascal) ?case|capwords|(?:lower ?)?camel ?case|kebab[- ]?case|lower-?case(?: names)?,? with (?:dashes|hyphens|underscores))/i;
const STYLE_NAMES: [RegExp, string][] = [
  [/pascal|upper ?camel|capwords/i, 'PascalCase'],
  [/upper|scream|caps|constant/i, 'UPPER_SNAKE_CASE'],
  [/snake|underscores/i, 'snake_case'],
  [/camel/i, 'camelCase'],
  [/./, 'kebab-case'],
];
const NOUNS: [RegExp, SymbolKind | 'file' | 'component'][] = [
  [/\bcomponent (file ?names?|files?)\b/, 'component'],
  [/\b(file ?names?|files?|modules?)\b/, 'file'],
  [/\b(class(es)?|structs?)\b/, 'class'],
  [/\b(interfaces?|traits?)\b/, 'interface'],
  [/\btypes?( alias(es)?)?\b/, 'type'],
  [/\benums?\b/, 'enum'],
  [/\bfunctions?\b/, 'function'],
  [/\bmethods?\b/, 'method'],
  [/\b(parameters?|arguments?|params)\b/, 'parameter'],
  [/\b(local )?(variables?|vars)\b/, 'variable'],
  [/\bconstants?\b/, 'constant'],
];
const isNamingWord = (word: string): boolean =>
  /^(nam(e|ed|ing)|convention|format|case|module-level|top-level|global|prefix(ed)?|suffix(ed)?)$/.test(word);

/** The things that a list names, leaving out an entry such as "boolean variables" that is about only some. */
function nounsIn(list: string): (SymbolKind | 'file' | 'component')[] {
  return list
    .toLowerCase()
    .split(/,? (?:and|or|&) |[,/;]/)
    .flatMap((item) => {
      const [pattern, noun] = NOUNS.find(([each]) => each.test(item)) ?? [];
      return pattern && noun && saysNoMore(item.replace(pattern, ''), isNamingWord) ? noun : [];
    });
}

function symbolRule(kinds: SymbolKind[], style: string, name: string, reading: Reading): Draft[] {
  const language = languagesOf(reading.place, reading).filter((each) => each !== 'cpp');
  // In a project of several languages, a style that one of them never uses is meant for the others.
  const isUsual = (each: string): boolean => /^(python|rust|c)$/.test(each) === (style === 'snake_case');
  const isLower = /^(camelCase|snake_case)$/.test(style) && language.some(isUsual);
  const meant = isLower ? language.filter(isUsual) : language;
  if (kinds.length === 0 || meant.length === 0 || style === 'kebab-case') return [];
  const styles = Object.fromEntries(kinds.map((kind) => [kind, style]));
  return [
    draftFor(reading, { id: ruleId(kinds[0] ?? '', 'names', name), language: compact(meant), 'symbol-names': styles }),
  ];
}

function fileRule(noun: string, style: string, reading: Reading): Draft[] {
  const glob = sourceGlob(
    reading.layout,
    undefined,
    languagesOf(reading.place, reading).filter(
      (each) => (each === 'python') === (style === 'snake_case') || style === 'snake_case',
    ),
  );
  const isMixed =
    /\b(pascal|camel)/i.test(reading.demand.sentence.paragraph?.map(({ text }) => text).join() ?? '') &&
    /\bcomponents?\b/i.test(reading.demand.sentence.text);
  if (!glob || style.startsWith('UPPER') || (noun === 'file' && isMixed && style !== 'kebab-case')) return [];
  const files = noun === 'component' ? '**/components/**/*.{jsx,tsx,vue,svelte}' : glob;
  const except = [...reading.place.except, ...(noun === 'component' ? ['**/index.*'] : [])];
  return [
    draftFor(inFiles({ ...reading, place: { ...reading.place, except } }, files), {
      id: ruleId(style, noun === 'file' ? '' : noun, 'file names'),
      'file-names': style,
    }),
  ];
}

/** "camelCase for variables and functions", "Classes: PascalCase". */
export function namingStyles(reading: Reading): Draft[] {
  const { demand } = reading;
  const own = spelledOut(
    demand,
    demand.text.replace(/ (in|under|within) ⟦\d+⟧/, (found) => (reading.place.in ? '' : found)),
  ).replaceAll('`', '');
  const [before = '', ...rest] = own.split(STYLE);
  if (rest.length === 0 || demand.polarity === 'forbids') return [];
  const label =
    nounsIn(before).length === 0 &&
    rest.length === 2 &&
    nounsIn(rest[1] ?? '').length === 0 &&
    saysNoMore(rest[1] ?? '', isNamingWord)
      ? spelledOut(demand, demand.label ?? '').replace(/.*: /, '')
      : '';
  const comesFirst = nounsIn(`${label} ${before}`).length > 0;
  if (!comesFirst && !saysNoMore(before, isNamingWord)) return [];
  return rest.flatMap((written, index) => {
    if (index % 2 === 1) return [];
    const style = STYLE_NAMES.find(([pattern]) => pattern.test(written))?.[1] ?? '';
    const [earlier, later] = [index === 0 ? `${label} ${before}` : (rest[index - 1] ?? ''), rest[index + 1] ?? ''];
    // "camelCase or PascalCase" leaves a choice, and "PascalCase for components" after "Files:" is about some files.
    if (/^\s*(or|\/)/.test(later) || /(or|\/)\s*$/.test(earlier) || (comesFirst && /^\s*(for|if|when)\b/.test(later)))
      return [];
    const nouns = nounsIn(comesFirst ? earlier : later);
    const [files, symbols] = [
      nouns.filter((noun) => noun === 'file' || noun === 'component'),
      nouns.filter((noun) => noun !== 'file' && noun !== 'component'),
    ];
    return [...symbolRule(symbols, style, style, reading), ...files.flatMap((noun) => fileRule(noun, style, reading))];
  });
}

/** The folders of that name, for "event classes" in a project that has `events/`. */
function homeOf(words: string, reading: Reading): Reading | undefined {
  const sort = /\b([a-z]+) class(es)?\b/i.exec(words)?.[1]?.toLowerCase();
  const glob = [`**/${sort}s/**`, `**/${sort}/**`].find((each) => matchesAny(each, reading.project));
  return sort && glob ? { ...reading, place: { ...reading.place, in: [glob], except: testFiles(reading) } } : undefined;
}

/** "Prefix parameters with `p`". */
export function affixes(reading: Reading): Draft[] {
  const { demand } = reading;
  const isPrefix = demand.relation === 'prefix' || /\bprefix(ed)?\b/i.test(demand.text);
  const isSuffix = demand.relation === 'suffix' || /\bsuffix(ed)?\b/i.test(demand.text);
  const terms = termsIn(demand, demand.text.replace(/⟪.*⟫/, ''));
  const [affix = ''] = terms.map(({ text }) => text);
  if (isPrefix === isSuffix || terms.length !== 1 || !/^[A-Za-z]+_?$/.test(affix)) return [];
  const words = `${demand.label?.replace(/.*: /, '') ?? ''} ${demand.text}`.replace(
    /⟪.*⟫|⟦\d+⟧|\b(start|begin|end)s?\b|\b(do not|don't|never|avoid|no)\b/gi,
    '',
  );
  const all = nounsIn(words.replace(/[,/]/g, ' ')).filter((noun) => noun !== 'file' && noun !== 'component');
  const home = all.length === 0 && demand.polarity === 'requires' ? homeOf(words, reading) : undefined;
  const shape = isPrefix ? `^${affix}${affix.endsWith('_') ? '' : '[A-Z\\d]'}` : `.*${affix}$`;
  const drafts = symbolRule(
    home ? ['class'] : all,
    demand.polarity === 'forbids' ? `^(?!${shape.replace('^', '')})` : shape.replace(/^\.\*/, ''),
    affix,
    home ?? reading,
  );
  return drafts.map((draft) => ({ ...draft, isUnsure: home !== undefined }));
}

/** "Test files are named `*.test.ts`" forbids the other usual way to name them. */
export function testFileNames(reading: Reading): Draft[] {
  const { demand } = reading;
  const text = `${demand.label ?? ''} ${spelledOut(demand, demand.text)}`;
  const shapes = new Set(
    termsIn(demand, demand.text).flatMap(
      (term) =>
        /^(?:[*<{[][\w*>}\]-]*)?\.(test|spec)\.[\w{},]+$|^(test_)[*<{]|^[*<{].*(_test)\.py$/
          .exec(term.text)
          ?.slice(1)
          .filter(Boolean) ?? [],
    ),
  );
  const isAboutAll =
    /\b(test files?|tests|test naming|file naming|naming)\b/i.test(`${text} ${demand.sentence.headings?.at(-1)}`) &&
    !/\b(e2e|integration|unit|browser|playwright|type|component|smoke|run)\b/i.test(text);
  const others = demand.sentence.paragraph?.flatMap((each) => each.text.match(/\.(test|spec)\./g) ?? []) ?? [];
  const [shape] = shapes;
  const rival = {
    test: '**/*.spec.{js,jsx,mjs,ts,tsx}',
    spec: '**/*.test.{js,jsx,mjs,ts,tsx}',
    test_: '**/*_test.py',
    _test: '**/test_*.py',
  }[shape ?? ''];
  if (
    !rival ||
    shapes.size > 1 ||
    !isAboutAll ||
    demand.polarity === 'forbids' ||
    (new Set(others).size > 1 && !/\b(not|never)\b/.test(demand.sentence.text))
  )
    return [];
  const place = {
    ...reading.place,
    in: undefined,
    except: ['**/e2e/**'].filter(() => testFiles(reading).length > 0 && /spec/.test(rival)),
  };
  // A page for `*.test.ts` would otherwise leave out the very files that break this.
  const source = { ...reading.source, scope: reading.source.scope.filter((glob) => !/\.(test|spec)\./.test(glob)) };
  return [draftFor({ ...reading, place, source }, { id: 'test-file-names', 'forbid-file': rival })];
}

/** `Use "lockfile", not "lock file"`. */
export function preferredWords(reading: Reading): Draft[] {
  const { demand, place } = reading;
  const terms = itemsOf(demand.object).every((item) => /^⟦\d+⟧$/.test(item)) ? termsIn(demand, demand.object) : [];
  const [better] =
    demand.instead && /^⟦\d+⟧$/.test(demand.instead.object) ? termsIn(demand.instead, demand.instead.object) : [];
  const isWord = ({ form, text }: (typeof terms)[number]): boolean =>
    form === 'quoted' && /^[\p{L}][\p{L} -]{3,24}$/u.test(text);
  // Only another spelling of the same word is always wrong. A synonym may mean something else.
  const letters = (text: string): string => text.toLowerCase().replace(/[ -]/g, '');
  const wrong = terms.filter((term) => isWord(term) && better && letters(term.text) === letters(better.text));
  if (!demand.isContrast || !better || wrong.length === 0 || place.open.length > 0) return [];
  const regex = `\\b(${wrong.map(({ text }) => escapeRegExp(text)).join('|')})\\b`;
  const whole = { ...reading, place: { ...place, in: place.in ?? ['**/*.{md,mdx,rst}'] } };
  return [
    draftFor(whole, {
      id: ruleId('spell', better.text),
      'forbid-text': regex,
      examples: { bad: [wrong[0]?.text ?? ''], good: [better.text] },
    }),
  ];
}
