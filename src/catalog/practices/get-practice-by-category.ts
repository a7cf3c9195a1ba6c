import * as z from 'zod';
import { type Guide, loadGuide } from '../../features/practices/guide.ts';
import type { Topic } from '../../features/practices/topic.ts';
import { countTopicRead } from '../../features/practices/usage.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { topicShape, viewOf } from './topic-view.ts';

const detailSchema = z.object({
  name: z.string(),
  ...topicShape,
  trade_offs: z.string(),
  documentation_links: z.array(z.string()),
  // A schema that referred to itself would need `$ref`, which some clients cannot read.
  subtopics: z.array(z.record(z.string(), z.unknown())).optional().describe('Topics of this same shape.'),
});

function detailOf(topic: Topic, guide: Guide): z.infer<typeof detailSchema> {
  return {
    name: topic.name,
    ...viewOf(topic, guide),
    trade_offs: topic.tradeOffs,
    documentation_links: topic.links,
    ...(topic.subtopics.length > 0 && { subtopics: topic.subtopics.map((subtopic) => detailOf(subtopic, guide)) }),
  };
}

export const getPracticeByCategory = defineTool({
  name: 'get_practice_by_category',
  title: 'Get practices',
  description: 'Get one topic of the guide, or every topic of a category, with examples, trade-offs and links.',
  listed: true,
  input: { category: nonBlank, topic: z.string().optional() },
  output: { category: z.string(), topics: z.array(detailSchema) },
  whole: true,
  async run(args, call) {
    const guide = await loadGuide(call.workspace, call);
    if (!args.topic?.trim()) {
      const { name, topics } = guide.category(args.category);
      return { category: name, topics: topics.map((topic) => detailOf(topic, guide)) };
    }
    const topic = guide.topic(args.topic, args.category);
    countTopicRead(call.workspace.root, topic);
    return { category: topic.category, topics: [detailOf(topic, guide)] };
  },
});
