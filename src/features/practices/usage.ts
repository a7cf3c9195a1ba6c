import { countRead, loadReads } from '../calls/reads.ts';
import { practiceUri } from './built-in.ts';
import { type Topic, topicId } from './topic.ts';

/** A topic that a tool shows counts as a read of its resource. */
export const countTopicRead = (root: string, topic: Topic): void => countRead(root, practiceUri(topicId(topic)));

/** How often this user has read each of the topics in this project, by `category/topic`. */
export async function topicReads(root: string, topics: readonly Topic[]): Promise<Map<string, number>> {
  const ids = new Map(topics.map(topicId).map((id) => [practiceUri(id), id]));
  return new Map(
    (await loadReads(root)).flatMap(({ uri, reads }) => (ids.has(uri) ? [[ids.get(uri) ?? uri, reads]] : [])),
  );
}
