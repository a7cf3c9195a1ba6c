import { listSnapshots, loadSnapshot, snapshotUri } from '../../features/history/snapshots.ts';
import type { Resource } from '../resource.ts';

export const snapshots: Resource = {
  uri: 'adr://memory_snapshots',
  name: 'Memory snapshots',
  description: 'The snapshots that memory_loading has taken of the project graph, newest first.',
  mimeType: 'application/json',
  read: (_variables, { workspace }) => ({
    snapshots: listSnapshots(workspace.root).map((timestamp) => ({ timestamp, uri: snapshotUri(timestamp) })),
  }),
};

export const snapshot: Resource = {
  uri: 'adr://memory/{timestamp}',
  name: 'Memory snapshot',
  description: 'The project graph in the last snapshot at or before a time.',
  mimeType: 'application/json',
  read: ({ timestamp = '' }, { workspace }) => loadSnapshot(workspace.root, timestamp),
  instances: ({ workspace }) => listSnapshots(workspace.root).map((name) => ({ uri: snapshotUri(name), name })),
};
