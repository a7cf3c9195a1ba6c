import { readFileSync } from 'node:fs';
import { BylawError } from '../core/errors.ts';
import { packagePath } from '../core/package.ts';
import { didYouMean } from '../core/suggest.ts';
import type { Permissions } from './call.ts';
import type { ToolListing } from './schemas.ts';

/** The build writes the catalog's description here, so that a server can list its tools without loading them. */
export const LISTING_FILE = packagePath('dist', 'listing.json');

export interface PromptListing {
  name: string;
  title: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
}

export interface TemplateListing {
  uriTemplate: string;
  name: string;
  description: string;
  mimeType: string;
}

interface Entry<Listed> {
  listing: Listed;
  byDefault: boolean;
  /** `--read-only` removes it. */
  needsWrite?: boolean;
  /** A database without `--shared-checkout` removes it. */
  needsCheckout?: boolean;
}

interface ToolsetDescription {
  name: string;
  always: boolean;
  tools: Entry<ToolListing>[];
  prompts: Entry<PromptListing>[];
}

export interface CatalogDescription {
  toolsets: ToolsetDescription[];
  templates: TemplateListing[];
}

export function builtDescription(): CatalogDescription {
  return JSON.parse(readFileSync(LISTING_FILE, 'utf8'));
}

/** What to list for `--toolsets`: names of toolsets, `default` or `all`. */
export function chooseListing(
  { toolsets, templates }: CatalogDescription,
  names: readonly string[] | undefined,
  permissions: Permissions,
): { tools: ToolListing[]; prompts: PromptListing[]; templates: TemplateListing[] } {
  const chosen = names ?? ['default'];
  const valid = [...toolsets.filter(({ always }) => !always).map(({ name }) => name), 'default', 'all'];
  const unknown = chosen.find((name) => !valid.includes(name));
  if (unknown !== undefined) {
    throw new BylawError('invalid_argument', `There is no toolset named "${unknown}".`, [
      ...didYouMean(unknown, valid),
      `Choose from ${valid.join(', ')}.`,
    ]);
  }
  const pick = <Listed>({ name, always }: ToolsetDescription, entries: Entry<Listed>[]): Listed[] => {
    const isChosen = always || chosen.includes('all') || chosen.includes(name);
    return entries
      .filter(({ byDefault }) => isChosen || (byDefault && chosen.includes('default')))
      .filter(({ needsWrite }) => permissions.write || !needsWrite)
      .filter(({ needsCheckout }) => permissions.restriction !== 'replica' || !needsCheckout)
      .map(({ listing }) => listing);
  };
  return {
    tools: toolsets.flatMap((toolset) => pick(toolset, toolset.tools)),
    prompts: toolsets.flatMap((toolset) => pick(toolset, toolset.prompts)),
    templates,
  };
}
