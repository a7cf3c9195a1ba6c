import { itemsOf } from '../../prose/demands.ts';
import { compact, type Draft, placeName, ruleId } from '../../prose/draft.ts';
import { termsIn } from '../../prose/terms.ts';
import { isPackage, namedBy } from './names.ts';
import { reachOf } from './packages.ts';
import { filesOf, placeOf } from './place.ts';
import { draftFor, type Reading } from './reading.ts';

const nameOf = (glob: string): string => placeName(glob.replace(/\/\*.*$/, ''));
const folderOf = (glob: string): string => glob.replace(/\/\*\*$/, '');

/** What `forbid-import` must list for each entry of a list: a folder, a technology or a package. Nothing, if one is unknown. */
function targetsOf(list: string, reading: Reading): { name: string; targets: string[]; isPath: boolean }[] {
  const found = itemsOf(list).map((item) => {
    const [term] = namedBy(item, reading.demand, reading);
    const paths = term?.technology ? undefined : filesOf(item, reading.demand, reading)?.in;
    if (paths?.length)
      return { name: paths.length > 1 ? 'tests' : nameOf(paths[0] ?? ''), targets: paths, isPath: true };
    const reach = term && isPackage(term, reading) ? reachOf(term, reading) : undefined;
    return reach?.imports.length ? { name: reach.name, targets: reach.imports, isPath: false } : undefined;
  });
  return found.every((each) => each !== undefined) ? found : [];
}

/** "Only `storage` may import SQLAlchemy", or "SQLAlchemy may only be imported by `storage`". */
function monopoly(reading: Reading): Draft[] {
  const { demand } = reading;
  const isActive = /^only /i.test(demand.subject);
  const owners = isActive
    ? filesOf(demand.subject.replace(/^only /i, ''), demand, reading)?.in
    : /\bbe (only )?(imported|used|accessed)|only (imported|used)/i.test(demand.text) && reading.place.in;
  const found = targetsOf(demand.object, reading);
  if (!owners || found.length === 0 || reading.place.open.length > 0) return [];
  // A folder may always import itself.
  const except = [...owners, ...found.flatMap(({ targets, isPath }) => (isPath ? targets : []))];
  const id = ruleId(...found.map(({ name }) => name).slice(0, 2), 'only in', ...owners.slice(0, 2).map(nameOf));
  return [
    draftFor(
      { ...reading, place: { ...reading.place, in: undefined, except } },
      { id, 'forbid-import': compact(found.flatMap(({ targets }) => targets)) },
    ),
  ];
}

/** "Features must not import each other", or "must not import other features". */
function independence(own: readonly string[], reading: Reading): Draft[] {
  const { demand, place } = reading;
  const [first = ''] = own;
  const isMutual = /^(each other|one another)/i.test(demand.object);
  if (!isMutual && !(own.length === 1 && demand.object.includes(nameOf(first).replace(/s$/, '')))) return [];
  const independent = own.length === 1 ? `${folderOf(first)}/*` : own.map(folderOf);
  const id = ruleId(...own.slice(0, 2).map(nameOf), 'are independent');
  return [draftFor({ ...reading, place: { ...place, in: undefined } }, { id, independent })];
}

/** What the files that a sentence's subject names must not import, or may only import. */
function limits(own: readonly string[], reading: Reading): Draft[] {
  const { polarity, object, isExclusive } = reading.demand;
  if (polarity === 'forbids' && /^(each other|one another|(an)?other )/i.test(object))
    return independence(own, reading);
  const names = own.slice(0, 2).map(nameOf);
  const found = targetsOf(object, reading);
  const targets = compact(found.flatMap((each) => each.targets));
  if (found.length === 0) return [];
  const id = ruleId(...names, 'no', ...found.slice(0, 2).map(({ name }) => name));
  if (polarity === 'forbids') return [draftFor(reading, { id, 'forbid-import': targets })];
  return isExclusive ? [draftFor(reading, { id: ruleId(...names, 'imports'), 'allow-import': targets })] : [];
}

/** The rules about who imports whom. Each place that a sentence names must exist in the project. */
export function importRules(reading: Reading): Draft[] {
  const { demand, place } = reading;
  const isOnly = demand.isExclusive && demand.polarity === 'requires' && ['import', 'use'].includes(demand.relation);
  const alone = isOnly ? monopoly(reading) : [];
  const isPlain = demand.relation === 'import' && demand.subject && !place.subject && place.open.length === 0;
  return alone.length === 0 && isPlain && place.in && demand.polarity !== 'states' ? limits(place.in, reading) : alone;
}

/** "web → services → domain", in a sentence about layers or dependencies. */
export function layerRules(reading: Reading): Draft[] {
  const { demand } = reading;
  const { text, leadIn = '' } = demand.sentence;
  const arrows = demand.text.replace(/^⟦\d+⟧$/, (place) => termsIn(demand, place)[0]?.text ?? '');
  const chain = /(?:[\w⟦⟧-]+ ?(?:→|->|=>) ?)+[\w⟦⟧-]+/.exec(arrows)?.[0].split(/ ?(?:→|->|=>) ?/);
  const listed =
    /\b(?:top to bottom|top first|highest to lowest)\b/i.test(text) &&
    /\b(?:are|is|bottom|first|lowest),? (.+)|^(⟦.*)/.exec(demand.text);
  const items =
    chain ?? (listed ? itemsOf(listed[1]?.replace(/^.*\b(are|is|bottom|first|lowest),? /, '') ?? listed[2] ?? '') : []);
  const layers = items.map(
    (item) => filesOf(termsIn(demand, item).length > 0 ? item : item.toLowerCase(), demand, reading)?.in,
  );
  if (demand.polarity === 'forbids' || !/layer|depend|import/i.test(`${leadIn} ${text}`) || layers.length < 2)
    return [];
  if (!layers.every((globs) => globs?.length === 1)) return [];
  const folders = layers.map((globs) => folderOf(globs?.[0] ?? ''));
  const whole = { ...reading, place: placeOf({ ...demand, subject: '', qualifiers: [] }, reading) };
  return [draftFor(whole, { id: ruleId('layers', ...folders.map(placeName)), layers: folders })];
}
