import { BylawError } from '../../../core/errors.ts';
import { log } from '../../../core/log.ts';
import { abbreviate } from '../../../core/strings.ts';
import { nearest } from '../../../core/suggest.ts';
import type { Request } from '../../call.ts';
import { isTemplate, mimeTypeOf, type Resource, type ResourceEntry } from '../../resource.ts';
import { openCall } from '../call-tool.ts';
import { maskerFor } from '../mask.ts';
import { type Address, matchUri } from './address.ts';

/** A template whose files are broken lists nothing: reading it reports the fault, and the others stay listed. */
async function entriesOf(resource: Resource, request: Request): Promise<ResourceEntry[]> {
  if (!isTemplate(resource)) return [{ uri: resource.uri, name: resource.name, description: resource.description }];
  try {
    const call = openCall(request, new Set());
    return await maskerFor([request.workspace], call)((await resource.instances?.(call)) ?? []);
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    log('debug', `${resource.uri} lists nothing: ${error.message}`);
    return [];
  }
}

/** The fixed resources, and the instances of the templates that list theirs. */
export async function listResources(request: Request): Promise<(ResourceEntry & { mimeType: string })[]> {
  const lists = request.catalog.resources
    .filter((resource) => !isTemplate(resource) || resource.listedFrom)
    .sort((a, b) => Number(isTemplate(a)) - Number(isTemplate(b)))
    .map(async (resource) =>
      (await entriesOf(resource, request)).map((entry) => ({ ...entry, mimeType: mimeTypeOf(resource) })),
    );
  return (await Promise.all(lists)).flat();
}

/** Each URI with its name and description. */
export async function describeUris(uris: readonly string[], request: Request): Promise<ResourceEntry[]> {
  const involved = request.catalog.resources.filter((resource) => uris.some((uri) => matchUri(resource, uri)));
  const entries = (await Promise.all(involved.map((resource) => entriesOf(resource, request)))).flat();
  const known = new Map(entries.map((entry) => [entry.uri, entry]));
  return uris.map((uri) => known.get(uri) ?? { uri, name: uri.replace(/^.*\//, '') });
}

/** The values that a template's variable takes, among the instances that agree with the variables already chosen. */
export async function variableValues(
  template: string,
  variable: string,
  chosen: Record<string, string>,
  request: Request,
): Promise<string[]> {
  const resource = request.catalog.resources.find(({ uri }) => uri === template);
  if (!resource) return [];
  return (await entriesOf(resource, request))
    .map(({ uri }) => matchUri(resource, uri) ?? {})
    .filter((values) =>
      Object.entries(chosen).every(([name, value]) => name === variable || !value || values[name] === value),
    )
    .flatMap((values) => values[variable] ?? []);
}

const notFound = (uri: string, message: string, suggestions: string[]): BylawError =>
  new BylawError('not_found', message, suggestions, { uri: abbreviate(uri, 200) });

/** The error for a URI that has the shape of no resource. It suggests anything near. */
export async function unknownResource(uri: string, request: Request): Promise<BylawError> {
  const known = [...(await listResources(request)), ...request.catalog.resources.filter(isTemplate)];
  const uris = known.map((entry) => entry.uri);
  return notFound(uri, `There is no resource at "${abbreviate(uri, 200)}".`, nearest(uri, uris, 5));
}

/** A resource's own error, which suggests the nearest instances of its template where there are any. */
export async function unknownInstance(
  { resource, base }: Address,
  error: BylawError,
  request: Request,
): Promise<BylawError> {
  const uris = isTemplate(resource) ? (await entriesOf(resource, request)).map((entry) => entry.uri) : [];
  return notFound(base, error.message, uris.length > 0 ? nearest(base, uris, 5) : error.suggestions);
}
