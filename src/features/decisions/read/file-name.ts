import { posix } from 'node:path';
import { datesIn } from './dates.ts';

/** A record's name in parts: `ADR-` `0007` `-` `use-postgres`. */
export interface FileName {
  prefix: string;
  /** The number or the date as written, or nothing for a file named by slug. */
  key: string;
  separator: string;
  slug: string;
  number: number | null;
  date: string | null;
}

const PREFIX = /(?:(?:[a-z]{1,8}[-_ ])?(?:[a-z]?adr|[a-z]?dr|ad|decision|rfc)[-_ .]?(?:[a-z]+[-_ ]){0,3})?/.source;
const DATED = new RegExp(`^(${PREFIX})(\\d{4}[-_.]?\\d\\d[-_.]?\\d\\d)(?:\\d{4}|\\d{6})?(?!\\d)([-_. ]*)(.*)$`, 'is');
const NUMBERED = new RegExp(`^(${PREFIX})(\\d{1,6})(?:(?<=\\d{3})[a-z])?(?=[-_. ]|$)([-_. ]*)(.*)$`, 'is');
/** A team's own prefix, such as `PLAT-0004`, shows itself by the padding of the number. */
const PADDED = /^([a-z]+[-_ ]?)(0\d{1,5})(?!\d)([-_. ]*)(.*)$/is;

export function stemOf(path: string): string {
  return posix.basename(path).replace(/\.(md|mdx|markdown|adoc|asciidoc|rst|html)$/i, '');
}

export function isFolderPage(path: string): boolean {
  return /^_?(readme|index)([._-]\w{2}(-\w{2})?)?$/i.test(stemOf(path));
}

export function parseFileName(stem: string): FileName {
  const dated = DATED.exec(stem);
  const date = datesIn(dated?.[2]?.replace(/\D/g, '') ?? '')[0]?.readings[0] ?? null;
  const [, prefix = '', key = '', separator = '', slug = stem] =
    (date ? dated : (NUMBERED.exec(stem) ?? PADDED.exec(stem))) ?? [];
  return { prefix, key, separator, slug, number: key && !date ? Number(key) : null, date };
}

/** The name of the record at `path`. That is its folder's name if the record is the folder's page. */
export function nameOf(path: string): FileName {
  return parseFileName(isFolderPage(path) ? posix.basename(posix.dirname(path)) : stemOf(path));
}
