import * as z from 'zod';
import * as changes from '../../features/memory/changes.ts';
import { openMemory } from '../../features/memory/open.ts';
import { relationSchema } from '../../features/memory/records.ts';
import { defineTool } from '../tool.ts';

const deletion = z.object({ success: z.boolean(), message: z.string(), notFound: z.array(z.string()).optional() });
type Deletion = z.output<typeof deletion>;

/** The message is the reference server's, word for word. */
function deleted(what: string, notFound: string[] = []): Deletion {
  return { success: true, message: `${what} deleted successfully`, ...(notFound.length > 0 && { notFound }) };
}

function text({ message, notFound }: Deletion): string {
  return notFound ? `${message}\n${JSON.stringify({ notFound })}` : message;
}

export const deleteEntities = defineTool({
  name: 'delete_entities',
  title: 'Forget entities',
  description: 'Delete entities from memory, with their observations and relations.',
  input: { entityNames: z.array(z.string()) },
  output: deletion.shape,
  effects: ['write'],
  writesNoFiles: true,
  run: async ({ entityNames }, call) =>
    deleted('Entities', await openMemory(call.workspace).change(changes.deleteEntities(entityNames), call)),
  text,
});

export const deleteObservations = defineTool({
  name: 'delete_observations',
  title: 'Forget observations',
  description: 'Delete observations from entities in memory, by their exact text.',
  input: { deletions: z.array(z.object({ entityName: z.string(), observations: z.array(z.string()) })) },
  output: deletion.shape,
  effects: ['write'],
  writesNoFiles: true,
  run: async ({ deletions }, call) =>
    deleted('Observations', await openMemory(call.workspace).change(changes.deleteObservations(deletions), call)),
  text,
});

export const deleteRelations = defineTool({
  name: 'delete_relations',
  title: 'Forget relations',
  description: 'Delete relations between entities in memory.',
  input: { relations: z.array(relationSchema) },
  output: deletion.shape,
  effects: ['write'],
  writesNoFiles: true,
  run: async ({ relations }, call) =>
    deleted('Relations', await openMemory(call.workspace).change(changes.deleteRelations(relations), call)),
  text,
});

export const compactMemory = defineTool({
  name: 'compact_memory',
  title: 'Compact the memory file',
  description: 'Shrink the memory file by dropping the records that were deleted. The graph stays the same.',
  input: {},
  output: { recordsDropped: z.int(), bytesBefore: z.int(), bytesAfter: z.int() },
  effects: ['write'],
  writesNoFiles: true,
  run: (_args, { workspace }) => openMemory(workspace).compact(),
});
