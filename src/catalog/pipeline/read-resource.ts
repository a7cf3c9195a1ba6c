import { BylawError } from '../../core/errors.ts';
import { log } from '../../core/log.ts';
import { abbreviate } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import type { Request } from '../call.ts';
import { isTemplate, type Resource, type ResourceEntry } from '../resource.ts';
import { openCall } from './call-tool.ts';
import { withinBudget } from './expandable.ts';
import { maskerFor, maskingErrors } from './mask.ts';

export interface ResourceContent {
  uri: string;
  mimeType: string;
  text: string;
}

function decode(component: string): string {
  try {
    return decodeURIComponent(component);
  } catch {
    throw new BylawError('invalid_argument', 'The URI has a "%" that starts no valid escape.', [
      'Write a literal "%" as "%25".',
    ]);
  }
}

/** The variables that make the resource's URI or template into `uri`, if any do. */
function matchUri(resource: Resource, uri: string): Record<string, string> | undefined {
  const pattern = resource.uri
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replace(/\{(\w+)\}$/, '(?<$1>.+?)')
    .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
  const match = new RegExp(`^${pattern}/?$`).exec(uri);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, value]) => [name, decode(value)]));
}

/** A template whose files are broken lists nothing: reading it reports the fault, and the others stay listed. */
async function instancesOf(resource: Resource, request: Request): Promise<ResourceEntry[]> {
  try {
    return (await resource.instances?.(openCall(request, new Set()))) ?? [];
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    log('debug', `${resource.uri} lists nothing: ${error.message}`);
    return [];
  }
}

/** Every resource that can be read now, the instances of templates included. */
export async function listResources(request: Request): Promise<(ResourceEntry & { mimeType: string })[]> {
  const lists = request.catalog.resources.map(async (resource) => {
    const entries = isTemplate(resource) ? await instancesOf(resource, request) : [resource];
    return entries.map(({ uri, name, description }) => ({ uri, name, description, mimeType: resource.mimeType }));
  });
  return (await Promise.all(lists)).flat();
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
  return (await instancesOf(resource, request))
    .map(({ uri }) => matchUri(resource, uri) ?? {})
    .filter((values) =>
      Object.entries(chosen).every(([name, value]) => name === variable || !value || values[name] === value),
    )
    .flatMap((values) => values[variable] ?? []);
}

async function unknownResource(uri: string, request: Request, message: string): Promise<BylawError> {
  const known = (await listResources(request)).map((entry) => entry.uri);
  return new BylawError('not_found', message, nearest(uri, known, 5), { uri: abbreviate(uri, 200) });
}

async function render(
  resource: Resource,
  content: string | object,
  warnings: string[],
  request: Request,
): Promise<string> {
  const fitted = (value: Record<string, unknown>): Promise<Record<string, unknown>> | Record<string, unknown> =>
    resource.whole ? value : withinBudget(value, request);
  if (typeof content !== 'string')
    return JSON.stringify(await fitted({ ...content, ...(warnings.length > 0 && { warnings }) }));
  const { text, expandableId, omitted } = await fitted({ text: content });
  const notes = [
    ...warnings,
    ...(omitted ? [`Shortened. For the rest, call expand_memory with "${expandableId}".`] : []),
  ];
  return [text, ...notes.map((note) => `> ${note}`)].join('\n\n');
}

export async function readResource(uri: string, request: Request): Promise<ResourceContent> {
  for (const resource of request.catalog.resources) {
    const variables = matchUri(resource, uri);
    if (!variables) continue;
    const warnings = new Set<string>();
    try {
      const call = openCall(request, warnings);
      const mask = maskerFor([request.workspace], call);
      const content = await mask(await maskingErrors(mask, () => resource.read(variables, call)));
      return { uri, mimeType: resource.mimeType, text: await render(resource, content, [...warnings], request) };
    } catch (error) {
      if (error instanceof BylawError && error.type === 'not_found')
        throw await unknownResource(uri, request, error.message);
      throw error;
    }
  }
  throw await unknownResource(uri, request, `There is no resource at "${abbreviate(uri, 200)}".`);
}
