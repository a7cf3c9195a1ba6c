import { openRecentDocuments, type RecentDocuments } from '../../core/recent-documents.ts';

const documentsOf = (root: string): RecentDocuments =>
  openRecentDocuments({ name: 'snapshots-v1', folder: 'state', mostKept: 20 }, root);

/** Windows allows no colon in a file's name. */
const idOf = (timestamp: string): string => timestamp.replaceAll(':', '_');

export const snapshotUri = (timestamp: string): string => `adr://memory/${timestamp}`;

/** The times of a project's snapshots, newest first. */
export async function listSnapshots(root: string): Promise<string[]> {
  return (await documentsOf(root).ids()).map((id) => id.replaceAll('_', ':'));
}

/** Keeps a graph outside the project, and gives the time that names it. */
export async function saveSnapshot(root: string, graph: object): Promise<string> {
  const timestamp = new Date().toISOString();
  await documentsOf(root).put(idOf(timestamp), JSON.stringify({ timestamp, ...graph }));
  return timestamp;
}

/** The snapshot that was taken at exactly this time, if one was. */
export async function loadSnapshot(root: string, time: Date): Promise<object | undefined> {
  const json = await documentsOf(root).get(idOf(time.toISOString()));
  return json === undefined ? undefined : JSON.parse(json);
}
