import { posix } from 'node:path';
import { type Demand, demandsOf, itemsOf } from '../../prose/demands.ts';
import { compact, type Draft, placeName, ruleId } from '../../prose/draft.ts';
import { spelledOut, termsIn } from '../../prose/terms.ts';
import { pathNamed } from './paths.ts';
import { draftFor, type Reading } from './reading.ts';
import { isAmong, saysNoMore } from './tables.ts';

const nameOf = (glob: string): string => placeName(glob.replace(/^\*\*\/\*?|\/\*.*$/g, '')) || 'files';
const isFileWord = (word: string): boolean =>
  isAmong('placeWords', word) ||
  /^(auto-?)?(generated|vendored|built|compiled|content|anything|output|these|those|them|hand|root|top-level)$/.test(
    word,
  );

/** Git ignores these, so they are no paths of the project. */
const outputFolder = (text: string): string | undefined =>
  /^(node_modules|dist|build|out|target|\.[a-z]+)\/$/.test(text) ? `**/${text}**` : undefined;

/** The paths in a list whose other words only say that they are files. */
function pathsIn(list: string, demand: Demand, reading: Reading): string[] {
  const items = itemsOf(list).filter((item) => /⟪/.test(item) || saysNoMore(item.replace(/⟦\d+⟧/g, ''), isFileWord));
  return termsIn(demand, items.join(' ')).flatMap(
    ({ text, form }) => (form === 'code' && (pathNamed(text, reading) ?? outputFolder(text))) || [],
  );
}

/** The paths that are said to be made by a program, and not those that they are made from. */
function generatedIn(demands: readonly Demand[], reading: Reading): string[] {
  return demands.flatMap((demand) => {
    const [, output] =
      /^(.*?) (?:is|are) [\w -]*?(?:generated|vendored)/i.exec(demand.text) ??
      /\b(?:generates|regenerates|writes|outputs?|generated \w+ (?:in|under|at))\b(.*?)(?: from .*)?$/i.exec(
        demand.text,
      ) ??
      [];
    return termsIn(demand, output).flatMap(({ text, form }) => (form === 'code' && pathNamed(text, reading)) || []);
  });
}

/** In "`schema.json` is generated: do not edit it", the paths that the paragraph opens with. */
function pathsBefore(reading: Reading): string[] {
  const { sentence } = reading.demand;
  const at = sentence.paragraph?.indexOf(sentence) ?? 0;
  // A sentence that names a file of its own does not point back.
  const earlier = /`.*\b(it|them)\b/.test(sentence.text) ? undefined : sentence.paragraph?.[at - 1];
  const demands = [sentence, earlier].flatMap((each) => (each ? demandsOf(each).slice(0, 1) : []));
  const made = /generated from/i.test(sentence.text) ? generatedIn(demandsOf(sentence), reading) : [];
  if (made.length > 0) return made;
  const subjects = demands.map((demand) =>
    pathsIn(
      demand.text.replace(/ (is|are|contains?|holds?) .*/, '').replace(/^.* (in|under) (?=⟦)/, ''),
      demand,
      reading,
    ),
  );
  const said = `${sentence.paragraph?.[at - 1]?.text} ${sentence.text}`;
  return (
    subjects.find((paths) => paths.length > 0) ?? (/generat|vendor/i.test(said) ? generatedIn(demands, reading) : [])
  );
}

/** "Snapshots (`.txt`)" are not all text files, and "`index.md`" is not each file of that name. */
const TOO_MANY = /^\*\*\/\*\.(txt|ya?ml|json|md|[jt]sx?|py)$|\*\*\/(index|README|main|__init__|types|config)\.\w+$/;
const IN_WORK = /^(a |your |feature |normal |regular |ordinary )*(PRs?|pull requests?|commits?|branch(es)?)$/i;

/** "Do not edit `docs/api/**`". */
export function protectedPaths(reading: Reading): Draft[] {
  const { demand, place } = reading;
  if (
    demand.polarity !== 'forbids' ||
    !['edit', 'update'].includes(demand.relation) ||
    place.open.some(({ word, text }) => word !== 'by' && !IN_WORK.test(text))
  )
    return [];
  const isVague = saysNoMore(demand.object.replace(/\b(generated|vendored) \w+$/, ''), isFileWord);
  const inPlace = isVague && demand.qualifiers.some(({ text }) => text.includes('⟦')) ? place.in : undefined;
  const refersBack =
    /^((it|them|this|these|those)( (?!tables|sections|blocks|lines)\w+)?( files?)?)?$/i.test(demand.object) && !inPlace;
  const named = /^(the )?changelogs?$/i.test(demand.object) && pathNamed('CHANGELOG.md', reading);
  const paths =
    inPlace ?? (named ? [named] : refersBack ? pathsBefore(reading) : pathsIn(demand.object, demand, reading));
  if (paths.length === 0 || paths.some((glob) => TOO_MANY.test(glob))) return [];
  // A generator may change such a file too, and a review cannot tell who did.
  const isByHand = /\b(manual(ly)?|hand|directly|regenerat\w+|PRs?|pull requests?)\b/i.test(demand.sentence.text);
  const sample = [...reading.project.files].find((path) =>
    paths.some((glob) => path === glob || path.startsWith(glob.replace(/\*\*$/, ''))),
  );
  const rule = {
    id: ruleId('protect', nameOf(paths[0] ?? '')),
    'forbid-change': compact(paths),
    ...(sample && { examples: { bad: [sample] } }),
  };
  const whole = {
    ...reading,
    source: { ...reading.source, scope: [] },
    place: { ...place, in: undefined, hasEscape: place.hasEscape || isByHand },
  };
  return [draftFor(whole, rule)];
}

/** "Never commit `.env` or `dist/`". */
export function uncommittedFiles(reading: Reading): Draft[] {
  const { demand, place } = reading;
  if (
    demand.polarity !== 'forbids' ||
    demand.relation !== 'commit' ||
    place.open.length > 0 ||
    /\bchanges?\b/.test(demand.object)
  )
    return [];
  const files = termsIn(demand, demand.object).flatMap(({ text, form }) => {
    const name = text.replace(/^\.\/|\/$/g, '');
    if (form !== 'code' || !/^[\w.*/-]+$/.test(text) || !/[./]/.test(text) || name.startsWith('.env')) return [];
    // "Secrets/keys" is no path.
    if (!text.includes('.') && !demand.sentence.text.includes(`\`${text}\``)) return [];
    return /^\.(log|pyc|pem|key|db|sqlite)$/.test(name) ? `**/*${name}` : name.includes('/') ? name : `**/${name}`;
  });
  return files.length > 0
    ? [draftFor(reading, { id: ruleId('no', nameOf(files[0] ?? ''), 'files'), 'forbid-file': compact(files) })]
    : [];
}

const CHANGING = /\b(chang|modif|edit|updat|touch|add|remov)\w*/i;

/** "When you change `settings.py`, update `docs/settings.md`". */
export function pairedChanges(reading: Reading): Draft[] {
  const { demand } = reading;
  const at = demand.qualifiers.findIndex(
    ({ word, text }) => /^(when(ever)?|if|after)$/.test(word) && CHANGING.test(text),
  );
  const isUpdate = demand.polarity === 'requires' && ['update', 'edit'].includes(demand.relation);
  if (at < 0 || !isUpdate) return [];
  const condition = demand.qualifiers
    .slice(at, at + 2)
    .filter(({ word }, index) => index === 0 || /^(in|under|to)$/.test(word));
  const named = (text: string): string[] =>
    termsIn(demand, text).flatMap((term) => (term.form === 'code' && pathNamed(term.text, reading)) || []);
  const [changed, wanted] = [named(condition.map(({ text }) => text).join(' ')), named(demand.object)];
  if (changed.length === 0 || wanted.length === 0) return [];
  // "When you add a setting to X" is about only some changes of X.
  const hasEscape = !/^(you |we )?\w+( or \w+)? (the |any |files in )?⟦/.test(condition[0]?.text ?? '');
  const whole = { ...reading, place: { ...reading.place, in: changed, hasEscape } };
  return wanted.map((path) =>
    draftFor(whole, { id: ruleId(nameOf(changed[0] ?? ''), 'with', nameOf(path)), 'require-change': path }),
  );
}

/** "Update both `en.json` and `de.json`", "keep `a.py` and `b.py` in sync". */
export function filesInStep(reading: Reading): Draft[] {
  const { demand } = reading;
  const isPair =
    /^(update|edit|change|modify) both |\bin (sync|lockstep)\b|(updated?|changed?|edit(ed)?) .*together/i.test(
      demand.text,
    );
  const paths = termsIn(demand, demand.text.replace(/⟪.*?⟫/g, '')).flatMap(
    ({ text, form }) => (form === 'code' && pathNamed(text, reading)) || [],
  );
  if (!isPair || demand.polarity !== 'requires' || paths.length !== 2) return [];
  const [first = '', second = ''] = paths;
  // Not every change of one file needs one of the other, so this is advice.
  const whole = {
    ...reading,
    source: { ...reading.source, scope: [] },
    place: { ...reading.place, in: [first], hasEscape: true },
  };
  return [draftFor(whole, { id: ruleId(nameOf(first), 'with', nameOf(second)), 'require-change': second })];
}

/** "`src/a/b.ts` is tested by `tests/a/b.test.ts`" shows where each file's test lies. */
export function companions(reading: Reading): Draft[] {
  const { demand, project } = reading;
  const [source, test] = termsIn(demand, demand.text).map(({ text }) => posix.parse(text));
  if (
    !source ||
    !test ||
    demand.polarity === 'forbids' ||
    !/\b(is tested by|must have|needs|has) (a |its )?(\w+ )*`/i.test(spelledOut(demand, demand.text))
  )
    return [];
  const [top = '', ...below] = source.dir.split('/');
  const isMirror = test.base.includes(source.name) && test.dir.endsWith(below.join('/')) && /test|spec/.test(test.base);
  if (!isMirror || !project.folders.has(top)) return [];
  const folder =
    test.dir === source.dir
      ? '{dir}'
      : `${test.dir.slice(0, test.dir.length - below.join('/').length).replace(/\/$/, '')}/{subdir}`;
  const place = {
    ...reading.place,
    in: [`${top}/**/*${source.ext}`],
    except: ['**/*.d.ts', '**/__init__.py'],
    hasEscape: true,
  };
  return [
    draftFor(
      { ...reading, place, source: { ...reading.source, scope: [] } },
      { id: 'tests-for-each-file', 'require-companion': `${folder}/${test.base.replace(source.name, '{name}')}` },
    ),
  ];
}
