import { posix } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { orElse } from '../../core/errors.ts';
import { groupBy } from '../../core/strings.ts';
import type { Adr, ParsedAdr, Reference, Relation, Standing } from './adr.ts';
import { isFolderPage, nameOf, stemOf } from './read/file-name.ts';

/** Each file's stem, with as much of its folder as makes it unique. */
function assignIds(adrs: readonly Adr[], depth = 0): void {
  const idOf = ({ path }: Adr): string => {
    const folders = path.split('/').slice(0, -1);
    const kept = depth + Number(isFolderPage(path));
    return depth > folders.length
      ? path
      : [...folders.slice(Math.max(folders.length - kept, 0)), stemOf(path)].join('/');
  };
  for (const [id, group] of groupBy(adrs, idOf)) {
    if (group[0] && group.length === 1) group[0].id = id;
    else assignIds(group, depth + 1);
  }
}

/** The path in a link's target, without its query, anchor and escapes. */
export function targetPath(target: string): string {
  const path = target.replace(/[?#].*/s, '');
  return orElse(() => decodeURIComponent(path), path);
}

export function isUrl(target: string): boolean {
  return /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(target);
}

function recordKey(path: string): string {
  return stemOf(isFolderPage(path) ? posix.dirname(path) : path)
    .normalize('NFC')
    .toLowerCase();
}

/** Of several records, the one that shares most of its folder with `path`, if only one does. */
function closest(adrs: readonly Adr[] = [], path: string): Adr | undefined {
  if (adrs.length < 2) return adrs[0];
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const beside = adrs.filter((adr) => posix.dirname(adr.path) === folder);
    const near = beside.length > 0 ? beside : adrs.filter((adr) => adr.path.startsWith(`${folder}/`));
    if (near.length > 0 || folder === posix.dirname(folder)) return near.length === 1 ? near[0] : undefined;
  }
}

/** What to call a record that is cited but not there. */
function nameOfMissing({ number }: Reference, target: string): string | undefined {
  if (/\.(md|adoc|rst)$/i.test(target) || (nameOf(target).key && !isUrl(target))) return stemOf(target);
  return number === undefined ? undefined : `ADR-${String(number).padStart(4, '0')}`;
}

function citationFinder(adrs: readonly Adr[]): (reference: Reference, from: Adr) => Adr['citations'] {
  const byName = groupBy(adrs, ({ path }) => recordKey(path));
  const bySlug = groupBy(adrs, ({ path }) => nameOf(path).slug.toLowerCase());
  const byNumber = groupBy(adrs, ({ number }) => number);
  const find = (reference: Reference, target: string, from: string): Adr | undefined => {
    const linked = closest(byName.get(recordKey(target)), posix.join(posix.dirname(from), target));
    // The number in a link to another site, or in a mention of another file, may be of another series.
    if (linked || (target && (reference.relation === 'mentions' || isUrl(target)))) return linked;
    const named = nameOf(target);
    const number = named.number ?? reference.number;
    // A link that outlived a renumbering still has the right words, and a number that is now another record's.
    const renumbered = named.slug
      ? bySlug.get(named.slug.toLowerCase())?.filter(({ path }) => path !== from)
      : undefined;
    return closest(renumbered, from) ?? (number === undefined ? undefined : closest(byNumber.get(number), from));
  };
  return (reference, from) => {
    const target = targetPath(reference.target ?? '');
    const found = find(reference, target, from.path);
    if (found) return found === from ? [] : [{ ...reference, id: found.id, exists: true }];
    const id = reference.relation !== 'mentions' && nameOfMissing(reference, target);
    return id ? [{ ...reference, id, exists: false }] : [];
  };
}

/** Whether a record has been decided, so that what it supersedes is retired. */
export function hasTakenEffect({ status, statusText }: ParsedAdr): boolean {
  return status === 'unknown' ? statusText === null : status !== 'proposed' && status !== 'rejected';
}

function standingOf({ status, supersededBy }: Adr): Standing {
  if (supersededBy.length > 0 || ['rejected', 'deprecated', 'superseded'].includes(status)) return 'retired';
  return status === 'proposed' ? 'proposed' : 'binding';
}

export function citedAs({ citations }: Adr, relation: Relation): string[] {
  return [...new Set(citations.filter((citation) => citation.relation === relation).map(({ id }) => id))];
}

function addOnce(ids: string[] | undefined, id: string): void {
  if (ids && !ids.includes(id)) ids.push(id);
}

/** Gives records their ids, follows their references, and works out which of them are in force. */
export function relate(parsed: readonly ParsedAdr[]): Adr[] {
  const adrs = parsed.map(
    (adr): Adr => ({ ...adr, id: '', standing: 'binding', supersedes: [], supersededBy: [], links: [], citations: [] }),
  );
  assignIds(adrs);
  const byId = new Map(adrs.map((adr) => [adr.id, adr]));
  const cite = citationFinder(adrs);
  for (const adr of adrs) {
    adr.citations = adr.references.flatMap((reference) => cite(reference, adr));
    for (const id of citedAs(adr, 'supersedes')) {
      addOnce(adr.supersedes, id);
      if (hasTakenEffect(adr)) addOnce(byId.get(id)?.supersededBy, adr.id);
    }
    for (const id of citedAs(adr, 'supersededBy')) {
      addOnce(adr.supersededBy, id);
      addOnce(byId.get(id)?.supersedes, adr.id);
    }
  }
  for (const adr of adrs) {
    const succession = new Set([...adr.supersedes, ...adr.supersededBy]);
    const others = adr.citations.filter(({ id }) => !succession.has(id));
    adr.links = uniqBy(others, ({ id }) => id).map(({ relation, id }) => ({ relation, id }));
    adr.standing = standingOf(adr);
  }
  return adrs;
}
