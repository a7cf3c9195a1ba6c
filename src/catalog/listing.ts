import { readFileSync } from 'node:fs';
import { entriesAt, valueAt } from '../core/documents/document.ts';
import { BylawError } from '../core/errors.ts';
import { packagePath } from '../core/package.ts';
import { didYouMean } from '../core/suggest.ts';
import type { Permissions } from './call.ts';
import type { ToolListing } from './schemas.ts';
import type { ListedWhere } from './tool.ts';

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
  byDefault: boolean | ListedWhere;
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

/** A result's fields with their types, and nothing of their insides, which took most of the default list. */
function inBrief({ outputSchema, ...listing }: ToolListing): ToolListing {
  if (!outputSchema) return listing;
  const fields = entriesAt(outputSchema, ['properties']).map(([name, field]) => [
    name,
    { type: valueAt(field, ['type']) },
  ]);
  return { ...listing, outputSchema: { type: 'object', properties: Object.fromEntries(fields) } };
}

/** What to list for `--toolsets`: names of toolsets, `default` or `all`. */
export function chooseListing(
  { toolsets, templates }: CatalogDescription,
  names: readonly string[] | undefined,
  permissions: Permissions,
  hasKnowledgeBase = false,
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
  const here: ListedWhere = hasKnowledgeBase ? 'with a knowledge base' : 'without a knowledge base';
  const pick = <Listed>(
    { name, always }: ToolsetDescription,
    entries: Entry<Listed>[],
    shorten = (listing: Listed): Listed => listing,
  ): Listed[] => {
    const isChosen = chosen.includes('all') || chosen.includes(name);
    return entries
      .filter(
        ({ byDefault }) =>
          isChosen || always || ((byDefault === true || byDefault === here) && chosen.includes('default')),
      )
      .filter(({ needsWrite }) => permissions.write || !needsWrite)
      .filter(({ needsCheckout }) => permissions.restriction !== 'replica' || !needsCheckout)
      .map(({ listing }) => (isChosen ? listing : shorten(listing)));
  };
  return {
    tools: toolsets.flatMap((toolset) => pick(toolset, toolset.tools, inBrief)),
    prompts: toolsets.flatMap((toolset) => pick(toolset, toolset.prompts)),
    templates,
  };
}
