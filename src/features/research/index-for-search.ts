import type { Control } from '../../core/async.ts';
import { indexNow } from '../../core/search/meaning.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isLesson } from '../memory/lessons.ts';
import { hasMemory, openMemory } from '../memory/open.ts';
import { lessonCorpus } from '../memory/related.ts';
import { loadGuide } from '../practices/guide.ts';
import { guideCorpus } from '../practices/related.ts';

/** Indexes the guide and the memory for meaning now, so that the first searches have it. Gives the number of new texts. */
export async function indexForSearch(workspace: Workspace, controlOf: (what: string) => Control): Promise<number> {
  const [ofGuide, ofMemory] = [controlOf('the guide'), controlOf('the memory')];
  const topics = await indexNow(guideCorpus(await loadGuide(workspace, ofGuide)), ofGuide);
  const lessons = hasMemory(workspace) ? (await openMemory(workspace).read(ofMemory)).entities().filter(isLesson) : [];
  return topics + (await indexNow(lessonCorpus(lessons, workspace.root), ofMemory));
}
