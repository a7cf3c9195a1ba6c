import { posix } from 'node:path';
import { valueAt } from '../../core/documents/document.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

export const yamlOf = perFile(({ text, path }): unknown => parseYaml(text, path).value);

/** pnpm lets a package.json say `catalog:`, and keeps the version in the workspace's file. */
export function withCatalogVersion<Entry extends Record<'name' | 'version' | 'file', string>>(
  entry: Entry,
  workspace: Workspace,
): Entry {
  if (!entry.version.startsWith('catalog:')) return entry;
  const file = foldersAbove(entry.file)
    .map((folder) => workspace.readIfPresent(posix.join(folder, 'pnpm-workspace.yaml')))
    .find(Boolean);
  const name = entry.version.slice('catalog:'.length) || 'default';
  const catalogs = [['catalogs', name], ...(name === 'default' ? [['catalog']] : [])];
  const version = file && catalogs.map((keys) => valueAt(yamlOf(file), [...keys, entry.name])).find(Boolean);
  return version ? { ...entry, version: String(version) } : entry;
}
