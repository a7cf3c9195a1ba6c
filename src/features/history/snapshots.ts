import { openShelf, type Shelf } from '../../core/shelf.ts';

const shelfOf = (root: string): Shelf => openShelf({ name: 'snapshots-v1', folder: 'state', mostKept: 20 }, root);

/** Windows allows no colon in a file's name. */
const idOf = (timestamp: string): string => timestamp.replaceAll(':', '_');

export const snapshotUri = (timestamp: string): string => `adr://memory/${timestamp}`;

/** The times of a project's snapshots, newest first. */
export async function listSnapshots(root: string): Promise<string[]> {
  return (await shelfOf(root).ids()).map((id) => id.replaceAll('_', ':'));
}

/** Keeps a graph outside the project, and gives the time that names it. */
export async function saveSnapshot(root: string, graph: object): Promise<string> {
  const timestamp = new Date().toISOString();
  await shelfOf(root).put(idOf(timestamp), JSON.stringify({ timestamp, ...graph }));
  return timestamp;
}

/** The snapshot that was taken at exactly this time, if one was. */
export async function loadSnapshot(root: string, time: Date): Promise<object | undefined> {
  const json = await shelfOf(root).get(idOf(time.toISOString()));
  return json === undefined ? undefined : JSON.parse(json);
}
