import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { plural } from '../../core/strings.ts';
import { openWorkspace } from '../../core/workspace/root.ts';
import { readTextFile } from '../../core/workspace/text-file.ts';
import type { Graph } from '../../features/memory/graph.ts';
import type { Entity } from '../../features/memory/records.ts';
import type { MemoryStore } from '../../features/memory/store.ts';
import { type AddCommand, accessOf } from '../command.ts';
import { inTerminal, paint, print, printable, printJson } from '../terminal.ts';

interface Formatted {
  format: string;
}

async function storeOf(command: Command): Promise<MemoryStore> {
  const { openMemory } = await import('../../features/memory/open.ts');
  return openMemory(openWorkspace(accessOf(command)));
}

function graphOf(command: Command): Promise<Graph> {
  return inTerminal(async (task) => (await storeOf(command)).read(task));
}

function describe(graph: Graph, { name, entityType, observations }: Entity): string {
  return [
    `${paint('bold', printable(name))} ${paint('dim', `(${printable(entityType)})`)}`,
    ...observations.map((text) => `  ${printable(text).replaceAll('\n', '\n    ')}`),
    ...graph
      .relations([name])
      .map(({ from, relationType, to }) => paint('dim', printable(`  ${from} → ${relationType} → ${to}`))),
  ].join('\n');
}

async function search(words: string[], { format }: Formatted, command: Command): Promise<void> {
  const { searchEntities } = await import('../../features/memory/search.ts');
  const graph = await graphOf(command);
  const entities = searchEntities(graph, words.join(' '));
  if (format === 'json') printJson({ entities, relations: graph.relations(entities.map(({ name }) => name)) });
  else print(entities.map((entity) => describe(graph, entity)).join('\n\n') || 'No memory matches.');
}

async function importFile(file: string, _options: object, command: Command): Promise<void> {
  const [{ parseGraphFile }, { mergeGraph }] = await Promise.all([
    import('../../features/memory/exchange.ts'),
    import('../../features/memory/changes.ts'),
  ]);
  const data = parseGraphFile(readTextFile(resolve(file), file, 'readBytes').text, file);
  const added = await inTerminal(async (task) => (await storeOf(command)).change(mergeGraph(data), task));
  const counts = [plural(added.entities, 'entity', 'entities'), plural(added.observations, 'observation')];
  print(`Added ${counts.join(', ')} and ${plural(added.relations, 'relation')}.`);
}

async function exportGraph({ format }: Formatted, command: Command): Promise<void> {
  const { toNodesAndEdges, toReferenceLines } = await import('../../features/memory/exchange.ts');
  const graph = await graphOf(command);
  if (format === 'json') printJson(toNodesAndEdges(graph));
  else print(toReferenceLines(graph.data()).join('\n'));
}

async function compact(_options: object, command: Command): Promise<void> {
  const { recordsDropped, bytesBefore, bytesAfter } = await (await storeOf(command)).compact();
  print(`Dropped ${plural(recordsDropped, 'record')}, which freed ${plural(bytesBefore - bytesAfter, 'byte')}.`);
}

export const addMemory: AddCommand = (program) => {
  const memory = program.command('memory').description("search, import and export the project's memory");
  memory
    .command('search')
    .description('show the entities that hold every word, best first')
    .argument('[words...]', 'default: every entity')
    .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'))
    .action(search);
  memory
    .command('import')
    .description('add whatever the memory lacks of a file')
    .argument('<file>', 'a file of server-memory, mcp-experts or Bylaw')
    .action(importFile);
  memory
    .command('export')
    .description('print the whole graph')
    .addOption(
      new Option('--format <format>', 'jsonl for server-memory, json for mcp-experts')
        .choices(['jsonl', 'json'])
        .default('jsonl'),
    )
    .action(exportGraph);
  memory.command('compact').description('drop deleted records from the file').action(compact);
};
