import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package.ts';
import { connect } from './support/client.ts';
import { entity, MEMORY, namesIn } from './support/memory.ts';
import { BIN, createProject } from './support/project.ts';

test('4 servers with 50 concurrent writes each keep all 200, and each sees them', async () => {
  const { root } = createProject();
  const clients = await Promise.all([0, 1, 2, 3].map(() => connect(['--root', root])));
  const create = (client, name) =>
    client.callTool({ name: 'create_entities', arguments: { entities: [entity(name)] } });
  await Promise.all(
    clients.flatMap((client, server) => Array.from({ length: 50 }, (_, n) => create(client, `${server}-${n}`))),
  );
  for (const client of clients) {
    const { total, warnings } = (await client.callTool({ name: 'read_graph' })).structuredContent;
    expect({ total, warnings }).toEqual({ total: 200, warnings: undefined });
  }
});

// Only the store is bundled, since a hundred whole servers would take a minute to start.
const WRITER = `
  import { writeSync } from 'node:fs';
  import { Workspace } from './core/workspace/workspace.ts';
  import { createEntities, deleteEntities } from './features/memory/changes.ts';
  import { FileStore } from './features/memory/file-store.ts';
  const [root, round] = process.argv.slice(2);
  const store = new FileStore(new Workspace({ root }), '${MEMORY}');
  const create = (name) => store.change(createEntities([{ name, entityType: 'note', observations: [] }]));
  for (let n = 0; ; n++) {
    await Promise.all([create(round + '-' + n), create('scrap'), store.change(deleteEntities(['scrap']))]);
    writeSync(1, round + '-' + n + '\\n');
    if (n % 2 === 0) await store.compact();
  }`;

test('every acknowledged write survives 100 kills during writing and compaction', async () => {
  const project = createProject({ 'package.json': '{}' });
  const writer = project.path('dist/writer.mjs');
  await build({
    stdin: { contents: WRITER, resolveDir: packagePath('src') },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: writer,
  });
  project.write({ 'data/protected-paths.txt': '.git\n' });
  const acknowledged = [];
  for (let round = 0; round < 100; round++) {
    const child = spawn(process.execPath, [writer, project.root, `${round}`], { stdio: ['ignore', 'pipe', 'inherit'] });
    const closed = once(child, 'close');
    await Promise.race([
      closed,
      once(
        createInterface(child.stdout).on('line', (name) => acknowledged.push(name)),
        'line',
      ),
    ]);
    await sleep((round * 7) % 30);
    child.kill('SIGKILL');
    expect((await closed)[1]).toBe('SIGKILL');
  }
  expect((await project.call('open_nodes', { names: acknowledged })).notFound).toBeUndefined();
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);
});

// A limit on file size fails a write part of the way through, as a full disk does.
test.skipIf(process.platform === 'win32')(
  'a write that the disk cannot take is an error, and leaves no trace',
  async () => {
    const project = createProject();
    await project.call('create_entities', { entities: [entity('a')] });
    const before = project.read(MEMORY);
    const { status, stdout } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, BIN, 'call', 'create_entities', '-'],
      {
        cwd: project.root,
        input: JSON.stringify({ entities: [entity('b'), entity('c', 'x'.repeat(9000))] }),
      },
    );
    expect([status, JSON.parse(stdout).error.type]).toEqual([2, 'unavailable']);
    expect(project.read(MEMORY)).toBe(before);
    expect(namesIn(await project.call('read_graph'))).toEqual(['a']);
  },
);
