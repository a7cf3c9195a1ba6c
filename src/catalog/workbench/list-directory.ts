import { type Dirent, lstatSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { readFolder } from '../../core/workspace/listing.ts';
import { defineTool } from '../tool.ts';

const entryType = z.enum(['file', 'directory', 'symlink', 'other']);

function typeOf(entry: Dirent): z.infer<typeof entryType> {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'directory';
  return entry.isSymbolicLink() ? 'symlink' : 'other';
}

export const listDirectory = defineTool({
  name: 'list_directory',
  title: 'List a folder',
  description: "List one folder's entries with their types and sizes, ignored and hidden files included.",
  input: { path: z.string().default('.') },
  paths: ['path'],
  output: {
    entries: z.array(z.object({ name: z.string(), path: z.string(), type: entryType, size: z.int().optional() })),
  },
  paged: 'entries',
  run({ path }, { workspace }) {
    const folder = workspace.locate(path);
    const entries = readFolder(folder, path).map((entry) => {
      const absolute = join(folder, entry.name);
      const size = entry.isFile() ? lstatSync(absolute, { throwIfNoEntry: false })?.size : undefined;
      return { name: entry.name, path: workspace.name(absolute), type: typeOf(entry), size };
    });
    return { entries };
  },
});
