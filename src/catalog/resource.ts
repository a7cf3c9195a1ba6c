import type { Call } from './call.ts';

export interface ResourceEntry {
  uri: string;
  name: string;
  description?: string;
}

export interface Resource extends ResourceEntry {
  /** A fixed URI, or a template whose `{variables}` the handler receives decoded. The last one may hold slashes. */
  uri: string;
  description: string;
  mimeType: 'application/json' | 'text/markdown';
  /** The resource is never shortened. */
  whole?: boolean;
  /** Text for Markdown, and any object for JSON. */
  read(variables: Readonly<Record<string, string>>, call: Call): Promise<string | object> | string | object;
  /** The resources that a template stands for today. They are listed, suggested, and complete its variables. */
  instances?(call: Call): Promise<ResourceEntry[]> | ResourceEntry[];
}

export function isTemplate(resource: Resource): boolean {
  return resource.uri.includes('{');
}
