import { escapeRegExp } from 'es-toolkit';
import { perObject } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import { didYouMean } from '../../../core/suggest.ts';
import type { Resource, Variables } from '../../resource.ts';

export interface Query {
  filter?: string;
  limit?: number;
  cursor?: string;
  ifNoneMatch?: string;
  /** In milliseconds. */
  ifModifiedSince?: number;
}

export interface Address {
  resource: Resource;
  variables: Variables;
  /** The resource's own URI, without `/related` or a query. */
  base: string;
  isRelated: boolean;
  query: Query;
}

const LONGEST_URI = 4000;
const CONDITIONS = ['ifNoneMatch', 'ifModifiedSince'];
const LIST_OPTIONS = ['filter', 'limit', 'cursor'];

const malformed = (message: string, ...fixes: string[]): BylawError =>
  new BylawError('invalid_argument', message, fixes);

function decode(component: string): string {
  try {
    return decodeURIComponent(component);
  } catch {
    throw malformed('The URI has a "%" that starts no valid escape.', 'Write a literal "%" as "%25".');
  }
}

const patternOf = perObject(
  (resource: Resource) =>
    new RegExp(
      `^${escapeRegExp(resource.uri)
        .replace(/\\\{(\w+)\\\}$/, '(?<$1>.+?)')
        .replace(/\\\{(\w+)\\\}/g, '(?<$1>[^/]+)')}/?$`,
    ),
);

/** The variables that make the resource's URI or template into `uri`, if any do. */
export function matchUri(resource: Resource, uri: string): Variables | undefined {
  const match = patternOf(resource).exec(uri);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, value]) => [name, decode(value)]));
}

function refusePaths(variables: Variables): void {
  for (const [name, value] of Object.entries(variables)) {
    if (/(^|[\\/])\.\.([\\/]|$)|\0/.test(value))
      throw malformed(
        `{${name}} is a name and not a path, so it cannot hold ".." or a NUL character.`,
        'Take the URI from resources/list, or from the list that the item belongs to.',
      );
  }
}

function parseTime(text: string): number {
  // The "+" of a time zone arrives as a space unless it was escaped.
  const time = /\d{4}/.test(text) ? Date.parse(text.replace(/(T[\d:.]+) (\d\d:?\d\d)$/, '$1+$2')) : Number.NaN;
  if (!Number.isNaN(time)) return time;
  throw malformed(`ifModifiedSince is "${abbreviate(text)}", which is no date.`, 'Pass the lastModified of a read.');
}

function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw malformed(`limit is "${abbreviate(text)}", which is no positive whole number.`, 'Write it as ?limit=20.');
}

function parseQuery(text: string, base: string, isList: boolean): Query {
  const given = new URLSearchParams(text);
  const valid = [...(isList ? LIST_OPTIONS : []), ...CONDITIONS];
  for (const [name, value] of given) {
    if (valid.includes(name)) continue;
    throw malformed(
      `${base} takes no "${abbreviate(name)}". It takes ${valid.join(', ')}.`,
      ...didYouMean(name, valid),
      isList ? `To choose by a field, write ?filter=${abbreviate(`${name}:${value}`)}.` : 'Leave it out.',
    );
  }
  const [limit, since] = [given.get('limit'), given.get('ifModifiedSince')];
  return {
    filter: given.getAll('filter').join(' ').trim() || undefined,
    limit: limit === null ? undefined : parseLimit(limit),
    cursor: given.get('cursor') ?? undefined,
    ifNoneMatch: given.get('ifNoneMatch') ?? undefined,
    ifModifiedSince: since === null ? undefined : parseTime(since),
  };
}

/** What a URI asks for, or nothing if it is well formed and no resource has its shape. */
export function parseAddress(uri: string, resources: readonly Resource[]): Address | undefined {
  if (uri.length > LONGEST_URI) throw malformed(`The URI is over ${LONGEST_URI} characters long.`, 'Shorten it.');
  const [, scheme, path = '', query = ''] = /^([a-z][a-z\d+.-]*):\/\/([^?#]*)\??([^#]*)/is.exec(uri.trim()) ?? [];
  if (scheme === undefined) {
    const fix = 'A resource URI looks like adr://adr_list or bestpractices://all.';
    throw malformed(`"${abbreviate(uri, 200)}" is not a URI.`, fix);
  }
  const whole = `${scheme.toLowerCase()}://${path.replace(/\/$/, '')}`;
  for (const base of [whole.replace(/\/related$/, ''), whole]) {
    for (const resource of resources) {
      const variables = matchUri(resource, base);
      if (!variables) continue;
      refusePaths(variables);
      const isRelated = base !== whole;
      const isList = isRelated || resource.list !== undefined;
      return { resource, variables, base, isRelated, query: parseQuery(query, whole, isList) };
    }
  }
  return undefined;
}

/** The URI without its conditions, which say when to answer and not what. */
export function withoutConditions(uri: string): string {
  const [path = '', ...query] = uri.split('?');
  const kept = query
    .join('?')
    .split('&')
    .filter((pair) => pair !== '' && !CONDITIONS.includes(pair.split('=')[0] ?? ''));
  return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
}
