import { LANGUAGES } from '../../../languages/index.ts';
import { itemsOf } from '../../prose/demands.ts';
import { type Draft, ruleId, sourceGlob } from '../../prose/draft.ts';
import { spelledOut, termsIn } from '../../prose/terms.ts';
import { languagesOf } from './place.ts';
import { draftFor, inFiles, type Reading } from './reading.ts';
import { saysNoMore } from './tables.ts';

const AT_MOST =
  /\b(under|below|max(imum)?|exceeds?|exceeding|(less|fewer|longer|larger|more|shorter) than|at most|up to|limit(ed)?|within|over|wrap(ped)?|or (less|fewer))\b|[<>≤]/i;
const isSizeWord = (word: string): boolean =>
  /^(keep|kept|stay|no|not|never|avoid|do|don|t|aim|try|target|prefer|ideally|size|length|long|small|short|focused|hard|soft|than|under|below|max|maximum|exceed|exceeding|less|fewer|longer|larger|more|shorter|at|most|up|limit|limited|within|over|possible|where|when|about|around|roughly|individual|single|single-file|large|big|first|summary|message|git|commit|line|wrap|wrapped|text|should|\d+)$/.test(
    word,
  );

/** For a kind of rule that has no `language`. */
function inLanguages(reading: Reading): Reading {
  return inFiles(reading, sourceGlob(reading.layout, undefined, languagesOf(reading.place, reading)) ?? '**');
}

/** "Keep files under 300 lines", and "a commit's subject has at most 72 characters". */
export function sizeLimits(reading: Reading): Draft[] {
  const { demand } = reading;
  const text = spelledOut(demand, `${demand.label ?? ''} ${demand.text}`).replace(/(?<=\d),(?=\d{3})/, '');
  const [found = '', digits, unit = ''] =
    /(?<![\d-])(\d{2,4}) ?(lines?(?: of code)?|LOC|char(?:acter)?s|columns)\b/i.exec(text) ?? [];
  const subject =
    /(?<!-)\b(files?|modules?)\b|\b(functions?(?:(?: and |\/| or )methods?)?|methods?)\b|\b(subject|title|header|first line|summary)\b|\b(body)\b/i.exec(
      text,
    );
  if (
    !digits ||
    !subject ||
    !AT_MOST.test(text) ||
    !saysNoMore(text.replace(found, '').replace(subject[0], ''), isSizeWord)
  )
    return [];
  const isSoft = /~|\b(about|around|roughly|aim|target|soft)\b/i.test(text);
  const own = { ...reading, place: { ...reading.place, hasEscape: reading.place.hasEscape || isSoft } };
  const isCommit = /commit/i.test(
    `${demand.sentence.text} ${demand.sentence.leadIn} ${demand.sentence.headings?.slice(-2)}`,
  );
  // A link or a single word cannot be wrapped.
  const onMessages = subject[4]
    ? { id: 'wrapped-commit-bodies', 'commit-message': `^(?![\\s\\S]*\\n(?!.*://)(?=.* ).{${Number(digits) + 1}})` }
    : subject[3] && { id: 'short-commit-subjects', 'commit-message': `^.{1,${digits}}(\\n|$)` };
  if (/^c/i.test(unit)) return onMessages && isCommit ? [draftFor(own, onMessages)] : [];
  if (onMessages) return [];
  return [
    draftFor(reading.place.languages ? inLanguages(own) : own, {
      id: subject[2] ? 'short-functions' : 'short-files',
      'max-lines': Number(digits),
      ...(subject[2] && { for: 'function' }),
    }),
  ];
}

/** "Line length: 100". A formatter leaves some lines longer, so this is advice. */
export function lineLengths(reading: Reading): Draft[] {
  const { demand, layout, place } = reading;
  const text = spelledOut(demand, `${demand.isLabel ? '' : (demand.label ?? '')} ${demand.text}`);
  const [said = '', digits] =
    /\bline[- ](?:length|width)\b\D{0,24}(\d{2,3})\b(?: ?char\w*| columns)?/i.exec(text) ?? [];
  const languages = languagesOf(place, reading);
  const files = sourceGlob(layout, undefined, languages);
  const own = itemsOf(text).find((item) => item.includes(said)) ?? text;
  const isPlain = saysNoMore(own.replace(said, ''), isSizeWord) && !/commit/i.test(String(demand.sentence.headings));
  if (!digits || !files || !isPlain) return [];
  const whole = inFiles({ ...reading, place: { ...place, hasEscape: true } }, files);
  return [
    draftFor(
      whole,
      { id: 'line-length', 'forbid-text': `^(?!.*(://|noqa))(?=.*\\S +\\S).{${Number(digits) + 1},}` },
      // Each language has a formatter of its own, and the number may be for one of them.
      { isUnsure: new Set(languages.map((each) => LANGUAGES[each].ecosystem)).size > 1 },
    ),
  ];
}

const RUNTIME_NAMES: Record<string, string> = { Python: 'python', 'Node.js': 'node', Go: 'go', Java: 'java' };
const MINIMUM =
  /(⟦\d+⟧) (?:version )?(?:>= ?(\d[\d.]*\d|\d)|(\d[\d.]*\d|\d)(?:\+| (?:or|and) (?:later|newer|higher|above|greater)))/;

/** A record that says "we require Python 3.12 or later". An instruction file that does only tells what to install. */
export function runtimeVersions(reading: Reading): Draft[] {
  const { demand, source, layout } = reading;
  const [, term, atLeast, orLater] = MINIMUM.exec(demand.text) ?? [];
  const runtime = RUNTIME_NAMES[termsIn(demand, term)[0]?.technology?.name ?? ''];
  const isDecided =
    source.adr && demand.polarity !== 'forbids' && /\b(requires?|target|support|use|must|run)/i.test(demand.text);
  if (!runtime || !isDecided || layout.sources.length === 0) return [];
  return [{ rule: { id: ruleId('minimum', runtime), 'require-dependency': { [runtime]: `>=${atLeast ?? orLater}` } } }];
}
