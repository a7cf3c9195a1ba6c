import * as z from 'zod';
import { abbreviate } from '../../core/strings.ts';
import * as changes from '../../features/memory/changes.ts';
import { nearDuplicates } from '../../features/memory/duplicates.ts';
import { openMemory } from '../../features/memory/open.ts';
import { entitySchema, relationSchema } from '../../features/memory/records.ts';
import { defineTool } from '../tool.ts';

export const createEntities = defineTool({
  name: 'create_entities',
  title: 'Remember entities',
  description:
    'Remember new things. An observation that names a file, folder, symbol or ADR comes back in its context.',
  listed: true,
  input: { entities: z.array(entitySchema) },
  output: {
    entities: z.array(entitySchema),
    similar: z.array(z.object({ name: z.string(), existing: z.string() })).optional(),
  },
  effects: ['write'],
  writesNoFiles: true,
  async run({ entities }, call) {
    const memory = openMemory(call.workspace);
    const created = await memory.change(changes.createEntities(entities), call);
    const names = new Set(created.map(({ name }) => name));
    const taken = entities.map(({ name }) => name).filter((name) => !names.has(name));
    if (taken.length > 0) {
      call.warn(`These exist and were not changed, so use add_observations: ${abbreviate(taken.join(', '), 500)}`);
    }
    const similar = nearDuplicates(await memory.read({ signal: call.signal }), created);
    for (const { name, existing } of similar)
      call.warn(
        `"${abbreviate(name)}" was stored, but says much the same as "${abbreviate(existing)}". Keep one of them.`,
      );
    return { entities: created, ...(similar.length > 0 && { similar }) };
  },
  text: ({ entities }) => JSON.stringify(entities),
});

export const createRelations = defineTool({
  name: 'create_relations',
  title: 'Relate entities',
  description: 'Relate entities in memory, in the active voice.',
  listed: true,
  input: { relations: z.array(relationSchema) },
  output: { relations: z.array(relationSchema) },
  effects: ['write'],
  writesNoFiles: true,
  run: async ({ relations }, call) => ({
    relations: await openMemory(call.workspace).change(changes.createRelations(relations), call),
  }),
  text: ({ relations }) => JSON.stringify(relations),
});

export const addObservations = defineTool({
  name: 'add_observations',
  title: 'Add observations',
  description: 'Add facts to entities that are in memory.',
  listed: true,
  input: { observations: z.array(z.object({ entityName: z.string(), contents: z.array(z.string()) })) },
  output: { results: z.array(z.object({ entityName: z.string(), addedObservations: z.array(z.string()) })) },
  effects: ['write'],
  writesNoFiles: true,
  run: async ({ observations }, call) => ({
    results: await openMemory(call.workspace).change(changes.addObservations(observations), call),
  }),
  text: ({ results }) => JSON.stringify(results),
});
