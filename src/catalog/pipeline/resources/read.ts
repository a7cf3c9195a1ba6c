import { BylawError } from '../../../core/errors.ts';
import { announce } from '../../../core/requests.ts';
import { countRead } from '../../../features/calls/reads.ts';
import type { Request } from '../../call.ts';
import { mimeTypeOf } from '../../resource.ts';
import { withinBudget } from '../expandable.ts';
import { type Address, parseAddress, type Query, withoutConditions } from './address.ts';
import { resourceCache, type Version } from './cache.ts';
import { type Content, etagOf, withNotes } from './content.ts';
import { describeUris, unknownInstance, unknownResource } from './list.ts';
import { viewOf } from './view.ts';

export interface ResourceMeta {
  /** Of the shapes of resources. It rises only if one of them changes in a way that breaks a reader. */
  version: string;
  lastModified: string;
  etag: string;
  links: { self: string; related: string[] };
}

export interface ResourceAnswer {
  uri: string;
  mimeType: string;
  text: string;
  meta: ResourceMeta;
}

type Representation = Pick<Content, 'value' | 'text' | 'etag'>;

const SHAPES_VERSION = '1.0';
/** `/related` has the rest. */
const MOST_LINKS = 20;

/** The whole content, its related resources, or the part of either that the query asks for. */
export async function represent(version: Version, address: Address, request: Request): Promise<Representation> {
  const { resource, isRelated, query } = address;
  const isNarrowed = isRelated || query.filter !== undefined || query.limit !== undefined || query.cursor !== undefined;
  const isTooLong = resource.list !== undefined && !resource.whole && version.text.length > request.budget;
  const whole = isRelated
    ? { uri: version.canonical, related: await describeUris(version.related, request) }
    : version.value;
  if (typeof whole === 'string' || !(isNarrowed || isTooLong)) return version;
  const value = viewOf(whole, isRelated ? { list: 'related' } : resource, query, request.budget);
  const text = JSON.stringify(value);
  // A plain read stands for the whole list, so its tag changes with any page.
  return { value, text, etag: isNarrowed ? etagOf(text) : version.etag };
}

async function fitted({ value, text }: Representation, request: Request): Promise<string> {
  if (text.length <= request.budget) return text;
  if (typeof value !== 'string') return JSON.stringify(await withinBudget(value, request));
  const { text: kept, expandableId } = await withinBudget({ text }, request);
  return withNotes(String(kept), [`Shortened. For the rest, call expand_memory with "${expandableId}".`]);
}

/** As in HTTP, a tag decides alone when both conditions are given. */
function isUnmodified({ ifNoneMatch, ifModifiedSince }: Query, etag: string, lastModified: number): boolean {
  if (ifNoneMatch === undefined) return ifModifiedSince !== undefined && lastModified <= ifModifiedSince;
  return ifNoneMatch.split(',').some((tag) => ['*', etag].includes(tag.trim().replace(/^(?:W\/)?"(.*)"$/, '$1')));
}

async function currentVersion(address: Address, request: Request): Promise<Version> {
  const cache = resourceCache(request.workspace.root);
  try {
    const { version, outcome } = await cache.get(address, request);
    if (outcome) cache[outcome]++;
    countRead(request.workspace.root, version.canonical);
    return version;
  } catch (error) {
    if (!(error instanceof BylawError) || error.type !== 'not_found') throw error;
    throw await unknownInstance(address, error, request);
  }
}

/** The one path of every read: parse the URI, make or reuse the content, narrow it, tag it, and fit the budget. */
export async function readResource(uri: string, request: Request): Promise<ResourceAnswer> {
  const address = parseAddress(uri, request.catalog.resources);
  if (!address) throw await unknownResource(uri, request);
  announce('resource', address.resource.uri);
  const version = await currentVersion(address, request);
  const shown = await represent(version, address, request);
  const meta = {
    version: SHAPES_VERSION,
    lastModified: new Date(version.lastModified).toISOString(),
    etag: shown.etag,
    links: { self: withoutConditions(uri), related: version.related.slice(0, MOST_LINKS) },
  };
  if (isUnmodified(address.query, shown.etag, version.lastModified))
    return { uri, mimeType: 'application/json', text: JSON.stringify({ notModified: true }), meta };
  const mimeType = address.isRelated ? 'application/json' : mimeTypeOf(address.resource);
  return { uri, mimeType, text: address.resource.whole ? shown.text : await fitted(shown, request), meta };
}
