import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { SearchIndex } from '../../core/search/index.ts';
import type { Request } from '../call.ts';
import type { Toolset } from '../catalog.ts';
import { isAvailable } from '../pipeline/permissions.ts';
import type { Tool } from '../tool.ts';

export const toolPhrases = lazy(() => z.record(z.string(), z.string()).parse(readDataTable('tool-phrases.yaml')));

/** The toolsets without the gateway, and without the tools that the permissions remove. */
export function availableToolsets({ catalog, permissions }: Request): Toolset[] {
  return catalog.toolsets
    .filter(({ always }) => !always)
    .map((toolset) => ({ ...toolset, tools: toolset.tools.filter((tool) => isAvailable(tool, permissions)) }));
}

/** The tools whose words match the query's, best first. */
export function searchTools(toolsets: readonly Toolset[], query: string): { tool: Tool; toolset: string }[] {
  const entries = toolsets.flatMap(({ name, tools }) => tools.map((tool) => ({ tool, toolset: name })));
  const index = new SearchIndex(entries, ({ tool, toolset }) => ({
    name: `${tool.name.replaceAll('_', ' ')}: ${tool.title}`,
    keywords: toolPhrases()[tool.name],
    text: `${tool.description} ${toolset}`,
  }));
  return index
    .search(query, { prefix: true })
    .sort((a, b) => Number(b.tool.name === query.trim()) - Number(a.tool.name === query.trim()));
}
