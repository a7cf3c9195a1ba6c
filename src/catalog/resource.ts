import type { Call } from './call.ts';

export interface ResourceEntry {
  uri: string;
  name: string;
  description?: string;
}

/**
 * What a resource can be made from. `decisions` covers rules too, `files` is every file that the project lists,
 * `git` is the commits and the index, `worktree` is what `git status` shows, and `delivery` is the deployment history
 * and the reports of tests.
 */
export type Source =
  'decisions' | 'tasks' | 'research' | 'files' | 'git' | 'worktree' | 'memory' | 'delivery' | 'guide';

export type Variables = Readonly<Record<string, string>>;

export interface Resource extends ResourceEntry {
  /** A fixed URI, or a template whose `{variables}` the handler receives decoded. The last one may hold slashes. */
  uri: string;
  description: string;
  /** Left out for JSON. */
  mimeType?: 'text/markdown';
  /** The resource is never shortened. */
  whole?: boolean;
  /** The content is cached until one of these changes, or another file that it read. Without any, it is made anew for each read. */
  sources?: readonly Source[];
  /** The list in the content that `?filter=`, `?limit=` and `?cursor=` apply to. */
  list?: string;
  /** A list of `{from, to}` between the items of `list`. Each page holds those that start at its items. */
  edges?: string;
  /** Text for Markdown, and any object for JSON. The ETag is its hash, so it must not hold the time of the read. */
  read(variables: Variables, call: Call): Promise<string | object> | string | object;
  /** The URIs for `/related` and `_meta.links.related`. By default, the resource URIs that the content holds. */
  related?(variables: Variables, call: Call): Promise<string[]> | string[];
  /** The URI that reads are counted under, when an item has several. */
  canonical?(variables: Variables, call: Call): Promise<string> | string;
  /** The instances show in `resources/list`, and come and go with these sources. */
  listedFrom?: readonly Source[];
  /** The resources that a template stands for today. They are suggested, and complete its variables. */
  instances?(call: Call): Promise<ResourceEntry[]> | ResourceEntry[];
}

export function isTemplate(resource: Resource): boolean {
  return resource.uri.includes('{');
}

export const mimeTypeOf = (resource: Resource): string => resource.mimeType ?? 'application/json';
