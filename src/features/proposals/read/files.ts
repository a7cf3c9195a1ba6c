import { compact, type Draft, ruleId } from '../../prose/draft.ts';
import { termsIn } from '../../prose/terms.ts';
import { filesOfSort, matchesAny, pathNamed } from './paths.ts';
import { languagesOf } from './place.ts';
import { draftFor, type Reading } from './reading.ts';
import { names, saysNoMore } from './tables.ts';

const isFormatWord = (word: string): boolean => /^(extension|suffix|format|config|configuration|test)$/.test(word);

/** "Use `.yaml`, not `.yml`", and "`app.jsonc`, not `.toml`". */
export function fileFormats(reading: Reading): Draft[] {
  const { demand } = reading;
  const { instead } = demand;
  const [wrong, right] = [demand, instead].map((each) => {
    const isPlain = each && saysNoMore(each.object.replace(/⟦\d+⟧/, ''), isFormatWord);
    return isPlain
      ? /^\*?([\w-]*)((?:\.\w+)*\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|mdx?|rst|s?css))$/.exec(
          termsIn(each, each.object)[0]?.text ?? '',
        )
      : null;
  });
  if (!wrong || !right || wrong[2] === right[2] || (wrong[1] && wrong[1] !== right[1])) return [];
  // An ending in an import is no file's.
  if (/import/i.test(demand.sentence.text) || !pathNamed(right[0], reading)) return [];
  const name = `${right[1] || '*'}${wrong[2]}`;
  return [draftFor(reading, { id: ruleId('no', name, 'files'), 'forbid-file': `**/${name}` })];
}

const BESIDE =
  /\bco-?located?\b|\b(next to|alongside|beside) (the |their |its )?(source|code|implementation|tested|files?|modules?|⟦)/i;
const TESTS =
  /^(?:(?:put|place|keep|write|add|co-?locate) )?(?:all |new |unit )*(?:tests?(?: files?)?|(?:⟦\d+⟧ )?specs)\b(.*)/i;

/** The folders for tests apart from their code. One that holds tests today may be for those of another sort. */
function apart({ project }: Reading): string[] {
  const all = ['__tests__', 'tests', 'test'].map((folder) => `**/${folder}/**/*.{test,spec}.*`);
  const unused = all.filter((glob) => !matchesAny(glob, project));
  return unused.length > 0 ? unused : all;
}

/** "Tests live in `tests/`", or "next to the code". */
export function testLocations(reading: Reading): Draft[] {
  const { demand, place } = reading;
  const [, rest] = TESTS.exec(demand.text) ?? [];
  if (rest === undefined || demand.polarity === 'forbids' || / or /.test(rest)) return [];
  const whole = (except: string[]): Reading => ({ ...reading, place: { ...place, in: undefined, except } });
  const files = names().files.testFiles ?? [];
  const isInScripts = languagesOf(place, reading).some((language) => language.endsWith('script'));
  if (BESIDE.test(demand.text) && isInScripts && !/__tests__|`[^`]*\btests?\b\/?`|_test\.go/.test(demand.sentence.text))
    return [draftFor(whole([]), { id: 'tests-beside-code', 'forbid-file': apart(reading) }, { isWider: true })];
  const [term] =
    /^ (?:(?:must|should|are|go|live|belong|be|located|placed|stored|kept) )*(?:in|under) (?:the |an? )?⟦\d+⟧/.test(
      rest,
    )
      ? termsIn(demand, rest)
      : [];
  const folder = term?.text.split('/').find((name) => /^(tests?|__tests__|spec)$/.test(name));
  if (!folder || reading.source.home.split('/').includes(folder)) return [];
  const others = whole([`**/${folder}/**`, ...filesOfSort('e2e', reading)]);
  return [
    draftFor(
      others,
      { id: 'test-location', 'forbid-file': compact(files), severity: 'nice-to-have' },
      { isUnsure: true },
    ),
  ];
}
