import * as z from 'zod';
import { practiceUri } from '../../features/practices/built-in.ts';
import type { Guide } from '../../features/practices/guide.ts';
import { labelledExample, type Topic, topicId } from '../../features/practices/topic.ts';

export const topicShape = {
  title: z.string(),
  description: z.string(),
  examples: z.array(z.string()).describe('Markdown code blocks.'),
  related_topics: z.array(z.string()),
  uri: z.string(),
};

/** What every tool shows of a topic. */
export function viewOf(topic: Topic, guide: Guide): z.infer<z.ZodObject<typeof topicShape>> {
  return {
    title: topic.title,
    description: topic.description,
    examples: topic.examples.map((example) => labelledExample(example, topic.language)),
    related_topics: guide.relatedTo(topic).map(({ path }) => path),
    uri: practiceUri(topicId(topic)),
  };
}
