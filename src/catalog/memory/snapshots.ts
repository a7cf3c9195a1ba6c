import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { memoriesAsProjectGraph } from '../../features/context/project-graph.ts';
import { openMemory } from '../../features/memory/open.ts';
import { listSnapshots, loadSnapshot, snapshotUri } from '../../features/memory/snapshots.ts';
import type { Resource } from '../resource.ts';
import { endOf } from './period.ts';

export const snapshots: Resource = {
  uri: 'adr://memory_snapshots',
  name: 'Memory snapshots',
  description: 'The snapshots that memory_loading has taken of the project graph, newest first.',
  sources: ['memory'],
  list: 'snapshots',
  read: async (_variables, { workspace }) => ({
    snapshots: (await listSnapshots(workspace.root)).map((timestamp) => ({ timestamp, uri: snapshotUri(timestamp) })),
  }),
};

export const snapshot: Resource = {
  uri: 'adr://memory/{timestamp}',
  name: 'Memory at a time',
  description: 'The memory graph as it stood at any time, or the project graph in the snapshot that a time names.',
  sources: ['memory'],
  list: 'entities',
  async read({ timestamp = '' }, { workspace }) {
    const time = endOf(timestamp);
    if (!/^\d{4}-/.test(timestamp) || Number.isNaN(time.getTime())) {
      throw new BylawError('invalid_argument', `"${abbreviate(timestamp)}" is not a time.`, [
        'Give one such as adr://memory/2026-03-01T10:00:00Z, or a date for the end of that day.',
      ]);
    }
    return (
      (await loadSnapshot(workspace.root, time)) ?? {
        timestamp: time.toISOString(),
        ...memoriesAsProjectGraph(await openMemory(workspace).graphAt(time)),
      }
    );
  },
  instances: async ({ workspace }) =>
    (await listSnapshots(workspace.root)).map((name) => ({ uri: snapshotUri(name), name })),
};
