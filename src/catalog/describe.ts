import type { Catalog } from './catalog.ts';
import type { CatalogDescription, PromptListing } from './listing.ts';
import { isAvailable, permissionsFrom } from './pipeline/permissions.ts';
import type { Prompt } from './prompt.ts';
import { isTemplate, mimeTypeOf } from './resource.ts';
import { describeTool } from './schemas.ts';

function describePrompt({ name, title, description, arguments: declared }: Prompt): PromptListing {
  return {
    name,
    title,
    description,
    arguments: declared
      .filter(({ unlisted }) => !unlisted)
      .map(({ name, description, required = false }) => ({ name, description, required })),
  };
}

/** Everything that listings need of the catalog, as plain data. */
export function describeCatalog({ toolsets, resources }: Catalog): CatalogDescription {
  const readOnly = permissionsFrom({ readOnly: true });
  const replica = { ...readOnly, write: true, restriction: 'replica' } as const;
  return {
    toolsets: toolsets.map(({ name, always = false, tools, prompts = [] }) => ({
      name,
      always,
      tools: tools.map((tool) => ({
        listing: describeTool(tool),
        byDefault: tool.listed ?? false,
        needsWrite: !isAvailable(tool, readOnly),
        needsCheckout: !isAvailable(tool, replica),
      })),
      prompts: prompts.map((prompt) => ({ listing: describePrompt(prompt), byDefault: prompt.listed === true })),
    })),
    templates: resources.filter(isTemplate).map((resource) => ({
      uriTemplate: resource.uri,
      name: resource.name,
      description: resource.description,
      mimeType: mimeTypeOf(resource),
    })),
  };
}
