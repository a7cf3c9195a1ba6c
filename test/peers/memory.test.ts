import { rmSync } from 'node:fs';
import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../bench/client.ts';
import { referenceMemoryServer } from '../../bench/peers.ts';
import { MEMORY, memoryCall } from '../support/memory.ts';
import { createProject } from '../support/project.ts';

/** What both servers give. Only Bylaw ranks a search. */
function comparable(tool, result) {
  if (!result) return 'failed';
  const shared = omit(result, ['total', 'notFound', 'warnings', 'related', 'recent', 'notice', 'similar']);
  return tool === 'search_nodes'
    ? { ...shared, entities: shared.entities.toSorted((a, b) => (a.name < b.name ? -1 : 1)) }
    : shared;
}

test.skipIf(!process.env.BYLAW_TEST_PEERS)(
  'random calls give what the reference memory server gives',
  { timeout: 400_000 },
  async () => {
    const theirs = createProject();
    const reference = await startServer([await referenceMemoryServer()], {
      MEMORY_FILE_PATH: theirs.path('memory.jsonl'),
    });
    onTestFinished(() => reference.client.close());
    const calls = fc.array(memoryCall, { maxLength: 30, size: 'max' });

    await fc.assert(
      fc.asyncProperty(calls, calls, async (earlier, shared) => {
        rmSync(theirs.path('memory.jsonl'), { force: true });
        await reference.call('create_entities', { entities: [] });
        for (const [tool, args] of earlier) await reference.call(tool, args).catch(() => {});
        // Bylaw takes over the file that the reference server wrote.
        const ours = createProject({ [MEMORY]: theirs.read('memory.jsonl') });
        for (const [tool, args] of [...shared, ['read_graph', {}]]) {
          const results = await Promise.all(
            [ours, reference].map((server) => server.call(tool, args).catch(() => undefined)),
          );
          expect(comparable(tool, results[0])).toEqual(comparable(tool, results[1]));
        }
      }),
    );
  },
);
