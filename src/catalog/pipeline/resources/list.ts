import { BylawError } from '../../../core/errors.ts';
import { log } from '../../../core/log.ts';
import { abbreviate } from '../../../core/strings.ts';
import { nearest } from '../../../core/suggest.ts';
import type { Request } from '../../call.ts';
import { isTemplate, type Resource, type ResourceEntry } from '../../resource.ts';
import { openCall } from '../call-tool.ts';
import { maskerFor } from '../mask.ts';
import { matchUri } from './address.ts';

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
      (await entriesOf(resource, request)).map((entry) => ({ ...entry, mimeType: resource.mimeType })),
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

/** The error for a URI that leads nowhere. It suggests the instances of the URI's template, or else anything near. */
export async function unknownResource(
  uri: string,
  request: Request,
  message: string,
  template?: Resource,
): Promise<BylawError> {
  const own = template ? await entriesOf(template, request) : [];
  const known = (own.length > 0 ? own : await listResources(request)).map((entry) => entry.uri);
  const templates = template ? [] : request.catalog.resources.filter(isTemplate).map((resource) => resource.uri);
  return new BylawError('not_found', message, nearest(uri, [...known, ...templates], 5), { uri: abbreviate(uri, 200) });
}
