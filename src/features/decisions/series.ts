import { posix } from 'node:path';
import { isFolderPage } from './read/file-name.ts';
import { vocabulary } from './read/vocabulary.ts';

/** The folder within which a record's number must be unique. A subfolder such as `deprecated/` shares its parent's. */
export function seriesOf(path: string): string {
  const folder = posix.dirname(isFolderPage(path) ? posix.dirname(path) : path);
  const name = posix.basename(folder);
  const isStage = /^_?(archived?|drafts|old|proposals)$/i.test(name) || vocabulary().statuses.exactly(name);
  return isStage ? posix.dirname(folder) : folder;
}
