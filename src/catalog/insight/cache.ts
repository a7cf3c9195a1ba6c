import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';
import { deleteFileCache, listFileCaches, pruneFileCache } from '../../core/workspace/file-cache.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Call } from '../call.ts';
import { resourceCache } from '../pipeline/resources/cache.ts';
import type { Resource } from '../resource.ts';
import { defineTool } from '../tool.ts';

const ACTIONS = ['stats', 'clear', 'cleanup', 'invalidate'] as const;

const statusSchema = z.object({
  hits: z.int(),
  misses: z.int(),
  hitRate: z.number().describe('From 0 to 1, over the reads that this process has answered.'),
  resources: z.array(z.object({ uri: z.string(), etag: z.string(), characters: z.int() })).describe('In memory.'),
  files: z.array(z.object({ name: z.string(), bytes: z.int() })).describe('Results for each file, on disk.'),
  bytes: z.int().describe('On disk.'),
});

function statusOf(root: string): z.output<typeof statusSchema> {
  const cache = resourceCache(root);
  const { hits, misses } = cache;
  const files = listFileCaches(root);
  const hitRate = Math.round((1000 * hits) / Math.max(hits + misses, 1)) / 1000;
  return {
    hits,
    misses,
    hitRate,
    resources: cache.list(),
    files,
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
  };
}

/** The keys that a key stands for. A resource that is not cached now has nothing to drop, which is no fault. */
function keysLike(key: string | undefined, keys: readonly string[]): string[] {
  if (!key) throw new BylawError('invalid_argument', 'invalidate needs a key.', ['The action stats lists the keys.']);
  const found = keys.filter((known) => (key.endsWith('*') ? known.startsWith(key.slice(0, -1)) : known === key));
  if (found.length > 0 || key.endsWith('*') || key.includes('://')) return found;
  const shorthand = keys.filter((known) => known === `adr://${key}`);
  if (shorthand.length > 0) return shorthand;
  throw new BylawError('not_found', `Nothing is cached under "${abbreviate(key)}".`, [
    ...didYouMean(key, keys),
    'The action stats lists the keys.',
  ]);
}

async function cleanUp(call: Call): Promise<void> {
  const { root } = call.workspace;
  for (const uri of await resourceCache(root).outdated(call)) resourceCache(root).forget(uri);
  const { files } = await projectFiles(call);
  for (const { name } of listFileCaches(root)) pruneFileCache(root, name, files);
}

const keysOf = ({ resources, files }: z.output<typeof statusSchema>): string[] => [
  ...resources.map(({ uri }) => uri),
  ...files.map(({ name }) => name),
];

export const manageCache = defineTool({
  name: 'manage_cache',
  title: 'Manage the caches',
  description:
    "Show this project's cache statistics, clear the caches, clean up what is out of date, or invalidate one key. Caches follow the files by themselves, so this only frees space.",
  input: {
    action: z.enum(ACTIONS),
    key: z.string().optional().describe('For invalidate: a resource URI or the name of a cache. It may end with *.'),
  },
  output: { action: z.enum(ACTIONS), removed: z.array(z.string()), bytesFreed: z.int(), ...statusSchema.shape },
  async run({ action, key }, call) {
    const { root } = call.workspace;
    const before = statusOf(root);
    const keys = keysOf(before);
    if (action === 'cleanup') await cleanUp(call);
    for (const dropped of action === 'invalidate' ? keysLike(key, keys) : action === 'clear' ? keys : []) {
      if (dropped.includes('://')) resourceCache(root).forget(dropped);
      else deleteFileCache(root, dropped);
    }
    const after = statusOf(root);
    const kept = new Set(keysOf(after));
    const bytesFreed = Math.max(before.bytes - after.bytes, 0);
    return { action, removed: keys.filter((known) => !kept.has(known)), bytesFreed, ...after };
  },
});

export const cacheStatus: Resource = {
  uri: 'adr://cache_status',
  name: 'Cache status',
  description: 'How often a read of a resource was answered from the cache, and what the caches hold.',
  list: 'resources',
  read: (_variables, { workspace }) => statusOf(workspace.root),
};
