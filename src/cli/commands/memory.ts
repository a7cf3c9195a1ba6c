import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { uniq } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { readTextFile } from '../../core/workspace/text-file.ts';
import type { Entity, GraphData, Relation } from '../../features/memory/records.ts';
import type { Related } from '../../features/memory/related.ts';
import type { MemoryStore } from '../../features/memory/store.ts';
import { callInTerminal, inTerminal, masked } from '../answer.ts';
import { type AddCommand, formatOption } from '../command.ts';
import { locatePaths } from '../paths.ts';
import { paint, print, printAs, printAside, printable, printJson } from '../terminal.ts';

interface Formatted {
  format: string;
}

/** Works on the store itself, for what no tool does. */
async function withStore<Result>(
  command: Command,
  work: (store: MemoryStore, control: Control) => Promise<Result>,
): Promise<Result> {
  const { openMemory } = await import('../../features/memory/open.ts');
  const { workspace } = locatePaths(command, []);
  const result = inTerminal(workspace, (control) => work(openMemory(workspace), control));
  return masked(workspace, result);
}

function describe({ name, entityType, observations }: Entity, relations: readonly Relation[]): string {
  return [
    `${paint('bold', printable(name))} ${paint('dim', `(${printable(entityType)})`)}`,
    ...observations.map((text) => `  ${printable(text).replaceAll('\n', '\n    ')}`),
    ...relations.map(({ from, relationType, to }) => paint('dim', printable(`  ${from} → ${relationType} → ${to}`))),
  ].join('\n');
}

async function search(words: string[], { format }: Formatted, command: Command): Promise<void> {
  const { searchNodes } = await import('../../catalog/memory/reading.ts');
  const { workspace } = locatePaths(command, []);
  const found = await callInTerminal<GraphData & Related>(workspace, searchNodes, { query: words.join(' ') });
  const ends = groupBy(
    found.relations.flatMap((relation) => uniq([relation.from, relation.to]).map((name) => ({ name, relation }))),
    ({ name }) => name,
  );
  const shown = found.entities.map((entity) =>
    describe(entity, ends.get(entity.name)?.map(({ relation }) => relation) ?? []),
  );
  const { related, recent = [], notice = '' } = found;
  const parts = [
    ...(shown.length + related.length > 0 ? shown : ['No memory matches.']),
    ...(related.length > 0 ? [paint('dim', 'Related:'), ...related.map((entity) => describe(entity, []))] : []),
    ...(recent.length > 0 ? [printable(['The newest lessons:', ...recent].join('\n  '))] : []),
  ];
  printAs(format, found, parts.join('\n\n'));
  if (notice && format === 'text' && shown.length === 0) printAside(printable(notice));
}

async function importFile(file: string, _options: object, command: Command): Promise<void> {
  const [{ parseGraphFile }, { mergeGraph }] = await Promise.all([
    import('../../features/memory/exchange.ts'),
    import('../../features/memory/changes.ts'),
  ]);
  const added = await withStore(command, (store, control) =>
    store.change(mergeGraph(parseGraphFile(readTextFile(resolve(file), file, 'readBytes').text, file)), control),
  );
  const counts = [plural(added.entities, 'entity', 'entities'), plural(added.observations, 'observation')];
  print(`Added ${counts.join(', ')} and ${plural(added.relations, 'relation')}.`);
}

async function exportGraph({ format }: Formatted, command: Command): Promise<void> {
  const { toNodesAndEdges, toReferenceLines } = await import('../../features/memory/exchange.ts');
  if (format === 'json')
    printJson(await withStore(command, (store, control) => store.read(control).then(toNodesAndEdges)));
  else
    print(
      toReferenceLines(await withStore(command, async (store, control) => (await store.read(control)).data())).join(
        '\n',
      ),
    );
}

async function compact(_options: object, command: Command): Promise<void> {
  const { recordsDropped, bytesBefore, bytesAfter } = await withStore(command, (store) => store.compact());
  print(`Dropped ${plural(recordsDropped, 'record')}, which freed ${plural(bytesBefore - bytesAfter, 'byte')}.`);
}

export const addMemory: AddCommand = (program) => {
  const memory = program.command('memory').description("search, import and export the project's memory");
  memory
    .command('search')
    .description('show the entities that hold every word, and then the nearest others')
    .argument('[words...]', 'default: every entity')
    .addOption(formatOption())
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
